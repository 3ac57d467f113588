using System;
using System.Linq;
using Newtonsoft.Json.Linq;

/// <summary>Actions as a person types them, such as "play 3", "pass" and "peek 2 5".</summary>
static class Actions
{
    public static string ToText(JToken action)
    {
        var parts = new[] { action["type"], action["slot"], action["left"], action["right"] };
        return string.Join(" ", parts.Where(part => part != null).Select(part => (string)part));
    }

    /// <summary>The action typed, or null. If it is illegal, the host will say why.</summary>
    public static JToken FromText(string text)
    {
        string[] words = text.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
        var slots = new int[Math.Max(words.Length - 1, 0)];
        for (int i = 0; i < slots.Length; i++)
        {
            if (!int.TryParse(words[i + 1], out slots[i])) return null;
        }

        string type = words.FirstOrDefault();
        if (type == "pass" && slots.Length == 0)
            return new JObject { ["type"] = type };
        if ((type == "play" || type == "bid") && slots.Length == 1)
            return new JObject { ["type"] = type, ["slot"] = slots[0] };
        if (type == "peek" && slots.Length == 2)
            return new JObject { ["type"] = type, ["left"] = slots.Min(), ["right"] = slots.Max() };
        return null;
    }
}
