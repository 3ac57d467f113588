"""Using the page, as a person does."""

from xylotar import render, wire

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 360}}
MY_TURN = "#prompt.yours"
NO_REPLY = 5_000  # milliseconds that the page gives the server to answer a move


def close_help(page):
    """Not with the pointer, whose next click on that spot would count as a second tap."""
    page.get_by_role("button", name="Got it").dispatch_event("click")


def sit(visit, server, token, **options):
    """Open a link for the first time, and close the help."""
    page = visit(f"{server.url}/t/{token}", **options)
    close_help(page)
    page.wait_for_function("() => localStorage['knows the rules']")  # A reload could outrun this.
    return page


def says(page, selector, words, seconds=30):
    from playwright.sync_api import expect

    expect(page.locator(selector)).to_contain_text(words, timeout=seconds * 1000)


def latest_view(page):
    return next(frame for frame in reversed(page.received) if frame["type"] == "view")


def prompt(page):
    """The library's words for the latest view. On the viewer's own turn, they name nobody."""
    return render.prompt(wire.view_from_json(latest_view(page)))


def told(page, kind, **fields):
    """The sentence that came with the latest such event."""
    wanted = {"type": kind, **fields}.items()
    wait_until(page, lambda: any(frame.items() >= wanted for frame in page.received))
    return next(frame["text"] for frame in reversed(page.received) if frame.items() >= wanted)


def wait_until(page, is_so):
    assert any(is_so() or page.wait_for_timeout(20) for _ in range(1500))


def is_asked(page, phase):
    """Wait for the player's turn in this phase, and for the library's words for it."""
    shown = page.locator(MY_TURN).all_inner_texts
    wait_until(
        page, lambda: latest_view(page)["phase"] == phase and shown() == [prompt(page).status]
    )


def shows_round(page, number):
    """Wait for a view of this round, and for the library's heading for it."""

    def is_shown():
        views = [frame for frame in page.received if frame["type"] == "view"]
        if not views or views[-1]["round_number"] != number:
            return False
        return prompt(page).heading in page.locator("#heading").inner_text()

    wait_until(page, is_shown)


def peek_label(page):
    """The library's words for a peek at the two cards that are picked."""
    picked = "keys => keys.flatMap((key, slot) => key.matches('.picked') ? [slot] : [])"
    page.locator(".picked").nth(1).wait_for()
    slots = tuple(page.locator(".acting .key").evaluate_all(picked))
    return next(choice.label for choice in prompt(page).choices if choice.action.slots == slots)


def is_on_screen(page, selector):
    box, size = page.locator(selector).bounding_box(), page.viewport_size
    across = box["x"] >= 0 and box["x"] + box["width"] <= size["width"]
    return across and box["y"] >= 0 and box["y"] + box["height"] <= size["height"]


def tap(page, spot):
    """Gives the id or text of what was hit. It uses the mouse, whose click is not delayed."""
    page.evaluate("""() => {
        window.hit = null;
        addEventListener("pointerup", ({ target }) => hit = target.id || target.textContent);
    }""")
    page.mouse.click(*spot)
    return page.evaluate("hit")


def hurry(page):
    """Shorten the page's pauses for reading, but not its alarms."""
    page.add_init_script(
        "const wait = setTimeout;window.setTimeout = (go, ms) => wait(go, ms < 2000 ? ms / 20 : ms)"
    )


def own_clock(page):
    """Time passes as usual, but `page.clock` can also move it on."""
    page.clock.install()


def stop_the_clock(page):
    """No time passes but by `page.clock`, so a slow machine sets off no alarm."""
    page.clock.install()
    page.clock.pause_at("2100-01-01")


class Cable:
    """Stands between a page and its sockets. While it is cut, frames vanish and nothing closes.

    A socket that has lost a frame stays silent, since a real one never skips any.
    """

    is_cut = False
    held = None  # While this is a list, the page's frames wait in it, as on a slow line.
    sockets = 0
    pongs = 0

    def plug_into(self, page):
        def join(near):
            self.sockets += 1
            far, is_dead = near.connect_to_server(), False

            def carry(frame, end):
                nonlocal is_dead
                is_dead |= self.is_cut
                if self.held is not None and end is far:
                    self.held.append(lambda: end.send(frame))
                elif not is_dead:
                    self.pongs += end is far and "pong" in frame
                    end.send(frame)

            near.on_message(lambda frame: carry(frame, far))
            far.on_message(lambda frame: carry(frame, near))

        own_clock(page)
        page.route_web_socket("**/socket*", join)

    def plug_in_and_stop_the_clock(self, page):
        self.plug_into(page)
        page.clock.pause_at("2100-01-01")

    def release(self):
        held, self.held = self.held, None
        for send in held:
            send()


HURRIED = {"prepare": hurry, "reduced_motion": "reduce"}
