using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using static Waza.Native;

namespace Waza
{
    /// <summary>A checked project. It never changes, so threads may share it.</summary>
    public sealed class Bundle : IDisposable
    {
        internal readonly BundleHandle Handle;
        private readonly ConcurrentDictionary<ulong, string> texts = new ConcurrentDictionary<ulong, string>();

        /// <summary>Reads the bytes of an export.</summary>
        /// <param name="json">The content of a bundle.json.</param>
        /// <param name="fileName">What diagnostics call the file.</param>
        /// <exception cref="WazaException">The data has errors.</exception>
        public Bundle(ReadOnlySpan<byte> json, string fileName = null)
        {
            Result result = waza_bundle_parse_with(
                ref First(json), json.Length, ToC(fileName), out Handle, out DiagnosticsHandle problems);
            Diagnostics = Diagnostic.Take(result, problems);
        }

        internal Bundle(BundleHandle handle, IReadOnlyList<Diagnostic> diagnostics)
        {
            Handle = handle;
            Diagnostics = diagnostics;
        }

        /// <summary>The warnings from loading it.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }

        /// <summary>The same for a log, one on each line. It is empty if there are none.</summary>
        public string Warnings => string.Join("\n", Diagnostics);

        /// <summary>The ticks in a second.</summary>
        public int Fps => Checked(waza_bundle_fps(Handle, out int fps), fps);

        /// <summary>Equal for peers that have the same data and rules.</summary>
        public ulong Fingerprint => Checked(waza_bundle_fingerprint(Handle, out ulong print), print);

        /// <summary>Reads an export, or a project's folder.</summary>
        /// <exception cref="WazaException">It cannot be read, or the data has errors.</exception>
        public static Bundle Load(string path)
        {
            byte[] file = ToC(path ?? throw new ArgumentNullException(nameof(path)));
            Result result = waza_bundle_load_with(file, out BundleHandle handle, out DiagnosticsHandle problems);
            return new Bundle(handle, Diagnostic.Take(result, problems));
        }

        /// <summary>
        /// A name's text, which is empty if the project lacks the name. Only the first call for a name
        /// allocates.
        /// </summary>
        public string Text(Name name)
        {
            if (!texts.TryGetValue(name.Hash, out string text))
            {
                texts[name.Hash] = text = Utf8.GetString(waza_bundle_text(Handle, name.Hash, null));
            }
            return text;
        }

        /// <summary>The names of one kind, of the whole project or of one character.</summary>
        public IReadOnlyList<Name> Names(NameKind kind, Name character = default) =>
            waza_bundle_names(Handle, (int)kind, character.Hash, null).ToArray();

        /// <summary>Its worlds and its art live on.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            texts.Clear();
        }

        internal static BundleHandle HandleOf(Bundle bundle) =>
            (bundle ?? throw new ArgumentNullException(nameof(bundle))).Handle;
    }
}
