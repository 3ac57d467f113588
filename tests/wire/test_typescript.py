"""What compiled against the released types still does, and an error's details narrow."""

import json
import re
import shutil
import subprocess

import pytest

from tests.games import ROOT

pytestmark = pytest.mark.node

# These have gained members, or a seed that is a number, so a new value may not fit the old type.
WIDENED = {
    "0.1.0": {"Command", "NewGame", "Result", "Success", "Reply"},
    "0.2.0": set(),
    "0.3.0": set(),
}

USES = """
interface Mine extends now.ErrorMessage { code: "my_own" }
export const own = (error: Mine): now.Reply => ({ id: null, ok: false, error });

export function allowed(reply: now.Reply<now.KnownError>): number[] {
  if (reply.ok) return [];
  const { error } = reply;
  error satisfies now.ErrorMessage;
  // @ts-expect-error
  if (error.code === "must_folow") return [];
  // @ts-expect-error
  if (error.code === "stale_ply") return error.details.allowed;
  return error.code === "must_follow" ? error.details.allowed : [];
}

export const hint: now.Command = { type: "get_hint", game: 1, player: 0, seconds: 0.5, seed: 7 };

declare function ask<C extends now.Command>(command: C): now.ResultOf<C>;
ask({ type: "get_view", game: 1, player: null }) satisfies now.View;
ask({ type: "get_hint", game: 1, player: 0 }).estimates[0].points satisfies number;
ask({ type: "score", rules: { players: 3 }, rounds: [] }) satisfies now.Scores;
// @ts-expect-error
ask({ type: "new_game", rules: { players: 3 } }).legal_actions;
(result: now.Result): now.ResultOf<now.Command> => result;

export const isFault = (reply: now.Reply<now.KnownError | now.InternalError>): boolean =>
  !reply.ok && reply.error.code === "internal_error";
"""


@pytest.mark.parametrize("release", WIDENED)
def test_the_released_types_and_todays_fit_each_other(release, tmp_path):
    released = shutil.copy(ROOT / f"tests/frozen/types-{release}.d.ts", tmp_path / "old.d.ts")
    shutil.copy(ROOT / "src/xylotar/wire/xylotar.d.ts", tmp_path / "now.d.ts")
    lines = [f'import type * as {name} from "./{name}.js";' for name in ("old", "now")]
    for name in re.findall(r"^export \w+ (\w+)", released.read_text("utf-8"), re.M):
        kind = "ResultOf<old.Command>" if name == "ResultOf" else name
        lines.append(f"(value: old.{kind}): now.{kind} => value;")
        if name not in WIDENED[release]:
            lines.append(f"(value: now.{kind}): old.{kind} => value;")
    (tmp_path / "uses.ts").write_text("\n".join(lines) + USES)

    packages = json.loads((ROOT / "tests/javascript/package.json").read_text("utf-8"))
    wanted = {"typescript": packages["devDependencies"]["typescript"]}
    (tmp_path / "package.json").write_text(json.dumps({"devDependencies": wanted}))
    for command in (
        "npm install --no-audit --no-fund",
        "npx --no -- tsc --strict --noEmit --module nodenext uses.ts",
    ):
        done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
