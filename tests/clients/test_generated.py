"""Types generated from the shipped schema, by the commands in the docs, drive whole games."""

import shutil
from pathlib import Path

import pytest

from tests.clients.recipes import JSON_NET, command, shell
from tests.games import ROOT
from xylotar import saves
from xylotar.host import Host

HERE = Path(__file__).parent
PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <OutputType>Exe</OutputType>
  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
  <UseAppHost>false</UseAppHost>
</PropertyGroup></Project>"""
FOR_JSON_NET = "--framework NewtonSoft --csharp-version 6"


def write_schema(folder):
    shell(command("other-languages.md", "xylotar.wire schema"), folder)


@pytest.fixture(scope="module")
def quicktype_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quicktype")
    write_schema(folder)
    shutil.copy(HERE / "package.json", folder)
    shutil.copy(HERE / "Generated.cs", folder)
    shell("npm install --no-audit --no-fund", folder)
    return folder


def check_what_generated_cs_printed(printed):
    refusal, chances, scores, save = printed.split("\n", 3)
    state = saves.loads(save)
    assert (refusal, chances) == ("no_such_slot 40", "1000")
    assert state.is_over
    assert tuple(map(int, scores.split())) == state.scores


@pytest.mark.csharp
@pytest.mark.node
def test_quicktypes_classes_play_a_game_in_dotnet(quicktype_folder, dotnet):
    folder = quicktype_folder
    shell(command("other-languages.md", "quicktype "), folder)
    (folder / "Generated.csproj").write_text(PROJECT)
    shell("dotnet build --disable-build-servers --output out", folder)
    check_what_generated_cs_printed(shell("dotnet out/Generated.dll", folder))


@pytest.mark.csharp
@pytest.mark.node
def test_quicktypes_classes_for_json_net_play_a_game_in_mono(quicktype_folder):
    folder = quicktype_folder
    assert FOR_JSON_NET in (ROOT / "docs/other-languages.md").read_text("utf-8")
    shell(f"{command('other-languages.md', 'quicktype ')} {FOR_JSON_NET}", folder)
    shell(f"mcs -r:{JSON_NET} Generated.cs Xylotar.cs", folder)
    check_what_generated_cs_printed(shell("mono Generated.exe", folder))


@pytest.mark.peer
def test_datamodel_code_generators_classes_play_a_game(tmp_path, monkeypatch):
    write_schema(tmp_path)
    shell(command("other-languages.md", "datamodel-codegen "), tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    import messages

    host = Host()

    def send(message):
        return messages.Reply.model_validate_json(host.reply(message.model_dump_json())).root

    def ask(message):
        reply = send(message)
        assert reply.ok, reply
        return reply.result

    rules = messages.Setup(players=4, rounds=None)
    status = ask(messages.NewGame(type="new_game", rules=rules))
    game = status.game
    hint = ask(messages.GetHint(type="get_hint", game=game, player=0, simulations=1))
    assert isinstance(hint.estimates[0].action, messages.Play)
    assert send(messages.Close(type="close", game=game + 1)).error.code == "no_such_game"

    while (player := status.to_act) is not None:
        if player == 0:
            action = ask(messages.GetView(type="get_view", game=game, player=0)).legal_actions[-1]
        else:
            bot = messages.BotName.heuristic
            action = ask(messages.AskBot(type="ask_bot", game=game, bot=bot)).action
        status = ask(
            messages.Act(type="act", game=game, player=player, ply=status.ply, action=action)
        )

    events = ask(messages.GetEvents(type="get_events", game=game, player=None)).events
    state = saves.loads(ask(messages.GetSave(type="get_save", game=game)).save)
    assert isinstance(events[-1], messages.GameEnded)
    assert tuple(events[-1].winners) == state.winners

    view = ask(messages.GetView(type="get_view", game=game, player=0))
    assert ask(messages.Track(type="track", view=view)).ply == state.ply
