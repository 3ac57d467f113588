// Plays a game with the classes that quicktype writes, and no JSON of its own.
using System;
using System.Diagnostics;
using System.Linq;
using QuickType;

static class Generated
{
    static readonly Process Host = Process.Start(new ProcessStartInfo("xylotar-host")
    {
        UseShellExecute = false,
        RedirectStandardInput = true,
        RedirectStandardOutput = true,
    });

    static Reply Send(Command command)
    {
        Host.StandardInput.WriteLine(command.ToJson());
        return Reply.FromJson(Host.StandardOutput.ReadLine());
    }

    static Result Ask(Command command)
    {
        Reply reply = Send(command);
        if (!reply.Ok) throw new Exception(reply.Error.Message);
        return reply.Result;
    }

    // Actions come from a hint, a view and a bot, and each must be able to go back.
    static QuickType.Action Choose(long? game, long? player)
    {
        if (player == 0)
            return Ask(new Command { Type = CommandType.GetHint, Game = game, Player = 0, Simulations = 1 }).Estimates[0].Action;
        if (player == 1)
            return Ask(new Command { Type = CommandType.GetView, Game = game, Player = 1 }).LegalActions.Last();
        return Ask(new Command { Type = CommandType.AskBot, Game = game, Bot = BotName.Heuristic }).Action;
    }

    static void Main()
    {
        var rules = new Setup { Players = 4, Rounds = 1 };
        Result status = Ask(new Command { Type = CommandType.NewGame, Rules = rules });
        long? game = status.Game;

        var noSuchPlay = new QuickType.Action { Type = ActionType.Play, Slot = 40 };
        Reply refusal = Send(new Command { Type = CommandType.Act, Game = game, Player = 0, Ply = 0, Action = noSuchPlay });
        Console.WriteLine($"{refusal.Error.Code} {refusal.Error.Details["slot"].Integer}");

        Result spectatorsOdds = Ask(new Command { Type = CommandType.GetOdds, Game = game, Player = null });
        Console.WriteLine(Math.Round(1000 * spectatorsOdds.Rows[0][0].ValueChanceArray.Sum(each => each.Chance)));

        while (status.ToAct != null)
        {
            var action = Choose(game, status.ToAct);
            status = Ask(new Command { Type = CommandType.Act, Game = game, Player = status.ToAct, Ply = status.Ply, Action = action });
        }

        // The events go back as they came, and must still tell the whole game.
        Event[] events = Ask(new Command { Type = CommandType.GetEvents, Game = game, Player = 0 }).Events;
        Result tracked = Ask(new Command { Type = CommandType.Track, Rules = rules, Player = 0, Events = events });
        Result end = Ask(new Command { Type = CommandType.GetView, Game = tracked.Game, Player = 0 });
        Console.WriteLine(string.Join(" ", end.Scores));
        Console.WriteLine(Ask(new Command { Type = CommandType.GetSave, Game = game }).Save);
        Host.StandardInput.Close();
        Host.WaitForExit();
    }
}
