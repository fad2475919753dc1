namespace Waza
{
    /// <summary>One field of an event's payload.</summary>
    public readonly struct Datum
    {
        // The only field, so that a span of these is a span of those.
        private readonly RawDatum raw;

        /// <summary>A number.</summary>
        public Datum(Name name, Fixed value) : this(name, value.Raw, DatumKind.Number)
        {
        }

        /// <summary>A boolean.</summary>
        public Datum(Name name, bool value) : this(name, value ? Fixed.Scale : 0, DatumKind.Truth)
        {
        }

        /// <summary>A text.</summary>
        public Datum(Name name, Name text) : this(name, unchecked((long)text.Hash), DatumKind.Text)
        {
        }

        private Datum(Name name, long bits, DatumKind kind) =>
            raw = new RawDatum { Name = name, Value = Fixed.FromRaw(bits), Kind = kind };

        /// <summary>The field's name.</summary>
        public Name Name => raw.Name;

        /// <summary>Says whether to read <see cref="Value"/> or <see cref="Text"/>.</summary>
        public DatumKind Kind => raw.Kind;

        /// <summary>A number, or a boolean as 1 or 0. Throws for a text.</summary>
        public Fixed Value => Kind != DatumKind.Text ? raw.Value : throw new WazaException(Result.WrongType);

        /// <summary>A text. Throws for any other kind.</summary>
        public Name Text => Kind == DatumKind.Text
            ? Name.FromHash(unchecked((ulong)raw.Value.Raw))
            : throw new WazaException(Result.WrongType);
    }
}
