using System;
using System.Diagnostics;
using System.IO;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

/// <summary>The host as a child process. Copy this file into any C# program.</summary>
sealed class Host : IDisposable
{
    // Unlike JsonConvert, this ignores the application's own settings, such as indentation.
    static readonly JsonSerializer Json = new JsonSerializer
    {
        // The host reads UTF-8, but a pipe on Windows writes the console's code page. ASCII suits both.
        StringEscapeHandling = StringEscapeHandling.EscapeNonAscii,
    };

    readonly Process process;

    public Host(string program)
    {
        process = Process.Start(new ProcessStartInfo(program)
        {
            UseShellExecute = false,
            CreateNoWindow = true,
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
        });
    }

    /// <summary>Send a command, such as <c>new { type = "hello" }</c>, and get its result.</summary>
    /// <exception cref="Refusal">The host refused the command, which changed nothing.</exception>
    /// <exception cref="IOException">The host has stopped.</exception>
    public JToken Ask(object command)
    {
        var text = new StringWriter(); // If the command cannot be written, no part of it is sent.
        Json.Serialize(text, command);
        process.StandardInput.WriteLine(text.ToString());
        process.StandardInput.Flush();
        string line = process.StandardOutput.ReadLine();
        if (line == null) throw new IOException("The host has stopped.");

        JObject reply = JObject.Parse(line);
        if ((bool)reply["ok"]) return reply["result"];
        throw new Refusal((string)reply["error"]["code"], (string)reply["error"]["message"]);
    }

    public void Dispose()
    {
        process.StandardInput.Close(); // The host ends when its input does, unless it is searching.
        if (!process.WaitForExit(1000)) process.Kill();
        process.Dispose();
    }
}

/// <summary>An error from the host: a stable code for programs, and a message for people.</summary>
sealed class Refusal : Exception
{
    public string Code { get; }

    public Refusal(string code, string message) : base(message)
    {
        Code = code;
    }
}
