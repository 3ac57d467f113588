// An application with Json.NET settings of its own, each of which would spoil a command.
using System;
using Newtonsoft.Json;

static class OwnSettings
{
    static void Main()
    {
        JsonConvert.DefaultSettings = () => new JsonSerializerSettings
        {
            Formatting = Formatting.Indented,
            NullValueHandling = NullValueHandling.Ignore,
            DefaultValueHandling = DefaultValueHandling.Ignore,
            PreserveReferencesHandling = PreserveReferencesHandling.All,
            TypeNameHandling = TypeNameHandling.All,
        };
        using (var host = new Host("xylotar-host"))
        {
            Game game = Game.Start(host, 3);
            game.Act(game.Prompt()["choices"][0]["action"]);
            Console.WriteLine(game.View()["ply"]);
            Console.WriteLine(host.Ask(new { type = "get_view", game = 1, player = (int?)null })["type"]);
        }
    }
}
