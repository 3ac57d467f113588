import shutil

import pytest

from tests.clients.recipes import shell

NO_PACKAGE_SOURCES = "<configuration><packageSources><clear /></packageSources></configuration>"


@pytest.fixture(scope="session")
def dotnet(tmp_path_factory):
    """Lets `dotnet` run offline in any temporary folder. If it is missing, conda-forge has it."""
    home = tmp_path_factory.mktemp("dotnet")
    (tmp_path_factory.getbasetemp() / "nuget.config").write_text(NO_PACKAGE_SOURCES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOTNET_CLI_HOME", str(home))
        patch.setenv("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        patch.setenv("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
        patch.setenv("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        if not shutil.which("dotnet"):
            shell("micromamba create -q -y -p ./sdk -c conda-forge dotnet-sdk", home)
            patch.setenv("PATH", str(home / "sdk/lib/dotnet"), prepend=":")
        yield
