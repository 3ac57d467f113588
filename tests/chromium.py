"""The flags with which every test starts Chromium."""

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Each window would draw its address bar's menu in a process of its own, for a third of the CPU.
# This list replaces Playwright's, so it also has those of that list which use the network.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,MediaRouter,OptimizationHints"
QUIET += [f"--disable-features={UNUSED},NetworkTimeServiceQuerying,PreconnectToSearch,PaintHolding"]
