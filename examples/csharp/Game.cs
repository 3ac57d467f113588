using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

/// <summary>One game in the host, as player 0 sees it. It knows no rules, and prints nothing.</summary>
sealed class Game
{
    const int You = 0;
    static readonly string[] AllNames = { "You", "Bo", "Cy", "Di", "Ed" };

    readonly Host host;
    readonly int game;
    readonly string[] names;
    readonly Stack<int> yourPlies = new Stack<int>();
    JToken status;
    int eventsTold;

    Game(Host host, JToken status)
    {
        this.host = host;
        game = (int)status["game"];
        MoveTo(status);
        names = AllNames.Take((int)View()["rules"]["players"]).ToArray();
    }

    public static Game Start(Host host, int players)
    {
        return new Game(host, host.Ask(new { type = "new_game", rules = new { players } }));
    }

    public static Game Load(Host host, string save)
    {
        JToken status = host.Ask(new { type = "load", save });
        return new Game(host, status) { eventsTold = (int)status["event_count"] };
    }

    int Revision => (int)status["revision"]; // It changes at each undo.

    public bool IsOver => (int?)status["to_act"] == null;
    public bool IsYourTurn => (int?)status["to_act"] == You;

    public JToken View() => host.Ask(new { type = "get_view", game, player = You });

    /// <summary>Your choices with their labels, and why each other slot is blocked.</summary>
    public JToken Prompt() => host.Ask(new { type = "get_prompt", game, player = You, names });

    public string Save() => (string)host.Ask(new { type = "get_save", game })["save"];

    public string Picture()
    {
        return (string)host.Ask(new { type = "render", game, player = You, form = "text", names })["text"];
    }

    /// <summary>A sentence for each thing that has happened since the last call.</summary>
    public string[] News()
    {
        JToken news = host.Ask(new { type = "get_events", game, player = You, since = eventsTold, revision = Revision, names });
        eventsTold = (int)status["event_count"];

        // A pass follows most cards, and would bury the rest.
        var texts = news["texts"].Where((text, i) => (string)news["events"][i]["type"] != "passed");
        return texts.Select(text => (string)text).ToArray();
    }

    /// <summary>A good action for you, and why.</summary>
    public string Hint()
    {
        return (string)host.Ask(new { type = "get_hint", game, player = You, language = "en" })["text"];
    }

    /// <summary>Act for whoever is to act.</summary>
    /// <exception cref="Refusal">The action is illegal. The message tells the player why.</exception>
    public void Act(object action)
    {
        int player = (int)status["to_act"];
        int ply = (int)status["ply"];
        MoveTo(host.Ask(new { type = "act", game, player, ply, revision = Revision, action, language = "en" }));
        if (player == You) yourPlies.Push(ply);
    }

    /// <summary>What a bot would do for whoever is to act.</summary>
    public JToken AskBot(string bot) => host.Ask(new { type = "ask_bot", game, bot })["action"];

    /// <summary>Take back your last decision. False if there is none since loading.</summary>
    public bool Undo()
    {
        if (yourPlies.Count == 0) return false;
        MoveTo(host.Ask(new { type = "rewind", game, ply = yourPlies.Pop() }));
        eventsTold = (int)status["event_count"];
        return true;
    }

    /// <summary>A save from another program may wait for players to sort the rows. They stay as dealt.</summary>
    void MoveTo(JToken next)
    {
        status = next;
        for (int player = 0; (bool)status["is_sorting"]; player++)
        {
            foreach (JToken hand in host.Ask(new { type = "get_hands", game, player })["hands"])
            {
                status = host.Ask(new { type = "arrange", game, player, seat = hand["seat"], cards = hand["cards"] });
            }
        }
    }
}
