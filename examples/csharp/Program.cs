// A console game against bots:  mono Xylotar.exe [SAVE [HOST]]
// docs/other-languages.md says how to build it.
using System;
using System.ComponentModel;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

static class Program
{
    const int Players = 3;
    const string Bot = "policy";
    const string Help = "Type one of your choices, or hint, auto (a bot decides), undo, save or quit.";

    static int Main(string[] args)
    {
        string savePath = args.ElementAtOrDefault(0) ?? "xylotar-save.json";
        string hostPath = args.ElementAtOrDefault(1) ?? "xylotar-host";
        try
        {
            using (var host = new Host(hostPath))
            {
                bool isSaved = File.Exists(savePath);
                if (isSaved) Console.WriteLine($"Going on with the game in {savePath}.");
                Game game = isSaved ? Game.Load(host, File.ReadAllText(savePath)) : Game.Start(host, Players);
                Play(game, savePath);
                return 0;
            }
        }
        catch (Win32Exception)
        {
            Console.Error.WriteLine($"Cannot start {hostPath}. Install xylotar, or give the host's path.");
        }
        catch (Exception error) when (CanBeExplained(error))
        {
            Console.Error.WriteLine(error.Message);
        }
        return 1;
    }

    static void Play(Game game, string savePath)
    {
        Console.WriteLine(Help);
        while (true)
        {
            while (!game.IsOver && !game.IsYourTurn) game.Act(game.AskBot(Bot));
            foreach (string sentence in game.News()) Console.WriteLine(sentence);
            Console.WriteLine($"\n{game.Picture()}");
            if (game.IsOver) return;

            var choices = game.View()["legal_actions"].Select(Actions.ToText);
            Console.WriteLine($"Your choices: {string.Join(", ", choices)}");
            bool hasChanged = false;
            while (!hasChanged)
            {
                Console.Write("> ");
                string line = Console.ReadLine()?.Trim().ToLowerInvariant();
                if (line == null || line == "quit") return;
                try
                {
                    hasChanged = Obey(game, line, savePath);
                }
                catch (Exception error) when (CanBeExplained(error))
                {
                    Console.WriteLine($"Sorry: {error.Message}");
                }
            }
        }
    }

    /// <summary>Do what was typed, and say whether the game has changed.</summary>
    static bool Obey(Game game, string line, string savePath)
    {
        switch (line)
        {
            case "hint":
                foreach (JToken estimate in game.Hint().Take(3))
                {
                    string text = Actions.ToText(estimate["action"]);
                    Console.WriteLine($"{text}: about {(double)estimate["points"]:F1} points");
                }
                return false;
            case "auto":
                game.Act(game.AskBot(Bot));
                return true;
            case "undo":
                bool wentBack = game.Undo();
                Console.WriteLine(wentBack ? "Taken back." : "There is nothing to take back.");
                return wentBack;
            case "save":
                File.WriteAllText(savePath, game.Save());
                Console.WriteLine($"Saved in {savePath}.");
                return false;
            default:
                JToken action = Actions.FromText(line);
                if (action == null) Console.WriteLine(Help);
                else game.Act(action);
                return action != null;
        }
    }

    static bool CanBeExplained(Exception error)
    {
        return error is Refusal || error is IOException || error is UnauthorizedAccessException;
    }
}
