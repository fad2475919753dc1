using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Waza
{
    /// <summary>
    /// The runtime's only number: a 64-bit multiple of 0.0001. It converts to and from double, which
    /// is also how it is compared and calculated with. Cast it to get a float or an int.
    /// </summary>
    [SuppressMessage("Design", "CA1036", Justification = "With operators, `hp < float.MaxValue` would throw.")]
    [SuppressMessage("Usage", "CA2231", Justification = "Likewise for ==.")]
    public readonly struct Fixed : IEquatable<Fixed>, IComparable<Fixed>, IFormattable
    {
        /// <summary>The steps in 1.</summary>
        public const long Scale = 10000;

        private const long Limit = long.MaxValue / Scale;

        private Fixed(long raw) => Raw = raw;

        /// <summary>The count of 0.0001 steps, which is what to send over a network.</summary>
        public long Raw { get; }

        /// <summary>The number that is so many steps of 0.0001.</summary>
        public static Fixed FromRaw(long raw) => new Fixed(raw);

        /// <summary>Throws for a number beyond about 9.2e14.</summary>
        public static implicit operator Fixed(long value) =>
            value >= -Limit && value <= Limit ? new Fixed(value * Scale) : throw OutOfRange(value);

        /// <summary>The nearest step. Throws for NaN, and for a number beyond about 9.2e14.</summary>
        public static implicit operator Fixed(double value) =>
            Math.Abs(value) <= Limit ? new Fixed(Native.waza_number_of(value)) : throw OutOfRange(value);

        /// <summary>The nearest double.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)] // Mono inlines only the very shortest by itself.
        public static implicit operator double(Fixed value) => value.Raw / (double)Scale;

        /// <inheritdoc/>
        public bool Equals(Fixed other) => Raw == other.Raw;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Fixed other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Raw.GetHashCode();

        /// <inheritdoc/>
        public int CompareTo(Fixed other) => Raw.CompareTo(other.Raw);

        /// <summary>The shortest exact decimal.</summary>
        public override string ToString() => ToString(null, null);

        /// <summary>Takes the formats of a decimal.</summary>
        public string ToString(string format, IFormatProvider formatProvider) =>
            ((decimal)Raw / Scale).ToString(format, formatProvider);

        private static ArgumentOutOfRangeException OutOfRange(double value) =>
            new ArgumentOutOfRangeException(nameof(value), value, $"Waza's numbers lie between -{Limit} and {Limit}.");
    }
}
