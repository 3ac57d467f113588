// A console game against bots:  dotnet Xylotar.dll [SAVE [HOST]]
// docs/other-languages.md says how to build it.
using System;
using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

static class Program
{
    const int Players = 3;
    const string Bot = "policy";
    const string Help = "Type a choice's slots, such as 3 or 3 4, or pass, hint, auto (a bot decides), undo, save or quit.";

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

            var choices = game.Prompt()["choices"].Select(choice => (string)choice["label"]);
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
                Console.WriteLine(game.Hint());
                return false;
            case "auto":
                game.Act(game.AskBot(Bot));
                return true;
            case "undo":
                bool wentBack = game.Undo();
                Console.WriteLine(wentBack ? "Taken back." : "There is nothing to take back.");
                return wentBack;
            case "save":
                string draft = savePath + ".partial"; // A failed write must not spoil the last save.
                File.WriteAllText(draft, game.Save());
                if (File.Exists(savePath)) File.Replace(draft, savePath, null);
                else File.Move(draft, savePath);
                Console.WriteLine($"Saved in {savePath}.");
                return false;
            default:
                object action = ReadAction(game, line);
                if (action == null) Console.WriteLine(Help);
                else game.Act(action);
                return action != null;
        }
    }

    /// <summary>The action that a line such as "pass", "3" or "peek 3 4" names, or null. The host judges it.</summary>
    static object ReadAction(Game game, string line)
    {
        if (line == "pass") return new { type = "pass" };
        int[] slots = Regex.Matches(line, "[0-9]{1,9}").Cast<Match>().Select(each => int.Parse(each.Value)).ToArray();
        if (Regex.IsMatch(line, "^(peek +)?[0-9]{1,9} +[0-9]{1,9}$"))
        {
            return new { type = "peek", left = slots.Min(), right = slots.Max() };
        }
        if (!Regex.IsMatch(line, "^((play|bid) +)?[0-9]{1,9}$")) return null;
        bool isBid = char.IsDigit(line[0]) ? (string)game.View()["phase"] == "choose_bid" : line.StartsWith("bid");
        return new { type = isBid ? "bid" : "play", slot = slots[0] };
    }

    static bool CanBeExplained(Exception error)
    {
        return error is Refusal || error is IOException || error is UnauthorizedAccessException;
    }
}
