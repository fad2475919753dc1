// A small binding of waza.h. It keeps to what Unity's IL2CPP and Godot's .NET can both marshal:
// blittable structs, arrays of them, UTF-8 as bytes, and no callbacks or unsafe code.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Waza
{
    public enum Result
    {
        OutOfMemory = -4,
        TooSmall,
        OutOfRange,
        NullPointer,
        Ok,
        StaleUnit,
        UnknownCharacter,
        UnknownVariable,
        UnknownState,
        UnknownSkill,
        UnknownStatus,
        UnknownField,
        WrongType,
        WrongSize,
        DuplicateKey,
        DamagedSnapshot,
        OtherData,
        AlreadyStarted,
        BadData,
        UnknownInput,
        InsideTick,
    }

    public enum EventType
    {
        Switch,
        Enter,
        Exit,
        Refresh,
        SkillStart,
        SkillEnd,
        ClipBegin,
        ClipEnd,
        FrameEvent,
        Hit,
        StatusAdded,
        StatusRemoved,
        Sprite,
        Effect,
        Sound,
        Camera,
        ProjectileStart,
        ProjectileEnd,
        Displace,
        Problem,
        Send,
        InputExpired,
        Miss,
        Handler,
        HitChanged,
        HitCancelled,
        Heal,
        Command,
        Repeat,
        Target,
        Spawn,
        Despawn,
        Attach,
        Detach,
        Reload,
    }

    public enum Reason
    {
        None,
        Entry,
        Transition,
        Reaction,
        Keyframe,
        Forced,
        Finished,
        Interrupted,
        Hit,
        Armor,
        Guard,
        Removed,
        Expired,
        Spent,
        Blocked,
        Invulnerable,
        SameTeam,
        AlreadyHit,
        Dead,
        WrongHeight,
        JuggleBudget,
        DivisionByZero,
        Cycle,
        Help,
        NotAffected,
        ConditionFalse,
        HandlerLoop,
        TooManyUnits,
        Overflow,
        NoHold,
        GrabBroken,
        NoRoom,
    }

    public enum ArenaKind { Side, TopDown, Off }

    public enum DatumKind { Number, Truth, Text }

    /// <summary>A name's hash. Keep those of a hot loop in static fields.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Name : IEquatable<Name>
    {
        public ulong Hash;

        public static implicit operator Name(string text) =>
            new Name { Hash = Native.waza_name_of(Native.Utf8(text)) };
        public static bool operator ==(Name a, Name b) => a.Hash == b.Hash;
        public static bool operator !=(Name a, Name b) => a.Hash != b.Hash;
        public bool Equals(Name other) => this == other;
        public override bool Equals(object other) => other is Name && this == (Name)other;
        public override int GetHashCode() => Hash.GetHashCode();
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Datum
    {
        public Name Name;
        public long Raw;
        public DatumKind Kind;
        private int padding;

        public Datum(Name name, double value)
        {
            Name = name;
            Raw = Native.waza_number_of(value);
            Kind = DatumKind.Number;
            padding = 0;
        }

        public double Value => Raw / Native.One;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Event
    {
        public EventType Type;
        public Reason Reason;
        public int Tick;
        public int PayloadSize;
        public ulong Unit;
        public ulong Other;
        public Name Name;
        public Name Detail;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct UnitInfo
    {
        public Name Character, State, LastState, Skill, Sheet, Sprite;
        public long RawOffsetX, RawOffsetY, RawHeight;
        public ulong Target, Owner;
        public int Frame, Freeze;
    }

    public sealed class WazaException : Exception
    {
        public readonly Result Result;

        public WazaException(Result result, string report = null)
            : base(report ?? Marshal.PtrToStringAnsi(Native.waza_describe(result)))
        {
            Result = result;
        }
    }

    /// <summary>A checked project, from the bytes of an export.</summary>
    public sealed class Bundle : IDisposable
    {
        internal IntPtr Handle;

        public Bundle(byte[] json)
        {
            var report = new byte[16384];
            Result result =
                Native.waza_bundle_parse(json, json.Length, out Handle, report, report.Length);
            Warnings = Encoding.UTF8.GetString(report).TrimEnd('\0');
            if (result != Result.Ok)
            {
                throw new WazaException(result, Warnings);
            }
        }

        public string Warnings { get; }

        public string Text(Name name)
        {
            int count;
            Native.waza_bundle_text(Handle, name.Hash, null, 0, out count);
            var text = new byte[count];
            Native.Check(Native.waza_bundle_text(Handle, name.Hash, text, count, out count));
            return Encoding.UTF8.GetString(text);
        }

        public void Dispose()
        {
            Native.waza_bundle_free(Handle);
            Handle = IntPtr.Zero;
        }
    }

    /// <summary>Give inputs, call Step, then read Events. A refused call throws.</summary>
    public sealed class World : IDisposable
    {
        private IntPtr handle;
        private Event[] events = new Event[0];
        private Datum[] fields = new Datum[0];

        public World(Bundle bundle, ulong seed = 0, ArenaKind kind = ArenaKind.Side)
        {
            var arena = new Native.Arena { Kind = kind, Floor = 1, FindHits = 1 };
            Native.Check(Native.waza_world_create(bundle.Handle, seed, ref arena, out handle));
        }

        /// <summary>Those of the last step. The array is used again by the next.</summary>
        public ArraySegment<Event> Events { get; private set; }

        public ulong Hash
        {
            get
            {
                ulong hash;
                Native.Check(Native.waza_world_hash(handle, out hash));
                return hash;
            }
        }

        public ulong Spawn(Name character, long key, Name team = default(Name))
        {
            ulong unit;
            Native.Check(Native.waza_unit_spawn(handle, character.Hash, key, team.Hash, out unit));
            return unit;
        }

        public void Despawn(ulong unit) => Native.Check(Native.waza_unit_despawn(handle, unit));

        public void Set(ulong unit, Name variable, double value) => Native.Check(
            Native.waza_unit_set(handle, unit, variable.Hash, Native.waza_number_of(value)));

        public double Get(ulong unit, Name variable)
        {
            long raw;
            Native.Check(Native.waza_unit_get(handle, unit, variable.Hash, out raw));
            return raw / Native.One;
        }

        public void Send(ulong unit, Name name, params Datum[] payload) =>
            Native.Check(Native.waza_unit_send(handle, unit, name.Hash, payload, payload.Length));

        public void SetButton(ulong unit, Name input, bool isDown) =>
            Native.Check(Native.waza_unit_set_button(handle, unit, input.Hash, isDown ? 1 : 0));

        public void SetTarget(ulong unit, ulong target) =>
            Native.Check(Native.waza_unit_set_target(handle, unit, target));

        public UnitInfo Read(ulong unit)
        {
            UnitInfo info;
            Native.Check(Native.waza_unit_read(handle, unit, out info));
            return info;
        }

        public void Step()
        {
            Native.Check(Native.waza_world_step(handle));
            FetchEvents();
        }

        /// <summary>For a game that moves the units itself. Step finishes the tick.</summary>
        public void StepToHit()
        {
            Native.Check(Native.waza_world_step_to_hit(handle));
            FetchEvents();
        }

        /// <summary>A field of the event at this index of Events; 0 if it has none.</summary>
        public double Field(int index, Name name)
        {
            if (fields.Length < events[index].PayloadSize)
            {
                fields = new Datum[events[index].PayloadSize];
            }
            int count;
            Native.Check(Native.waza_world_payload(handle, index, fields, fields.Length, out count));
            for (int i = 0; i < count; ++i)
            {
                if (fields[i].Name == name)
                {
                    return fields[i].Value;
                }
            }
            return 0;
        }

        public byte[] Snapshot()
        {
            int count;
            Native.waza_world_snapshot(handle, null, 0, out count);
            var bytes = new byte[count];
            Native.Check(Native.waza_world_snapshot(handle, bytes, count, out count));
            return bytes;
        }

        public void Restore(byte[] snapshot)
        {
            Native.Check(Native.waza_world_restore(handle, snapshot, snapshot.Length));
            FetchEvents();
        }

        public void Dispose()
        {
            Native.waza_world_free(handle);
            handle = IntPtr.Zero;
        }

        private void FetchEvents()
        {
            int count;
            while (Native.waza_world_events(handle, events, events.Length, out count) ==
                   Result.TooSmall)
            {
                events = new Event[2 * count];
            }
            Events = new ArraySegment<Event>(events, 0, count);
        }
    }

    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "waza_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        public const double One = 10000;

        [StructLayout(LayoutKind.Sequential)]
        public struct Arena
        {
            public ArenaKind Kind;
            public int Floor, PushBodies, FindHits;
            public long Friction;
            public int WallCount, PlatformCount;
            public IntPtr Walls, Platforms;
        }

        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + '\0');

        public static void Check(Result result)
        {
            if (result != Result.Ok)
            {
                throw new WazaException(result);
            }
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr waza_describe(Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern ulong waza_name_of(byte[] text);
        [DllImport(Library, CallingConvention = C)]
        public static extern long waza_number_of(double value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_bundle_parse(
            byte[] json, int size, out IntPtr bundle, [Out] byte[] report, int capacity);
        [DllImport(Library, CallingConvention = C)]
        public static extern void waza_bundle_free(IntPtr bundle);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_bundle_text(
            IntPtr bundle, ulong name, [Out] byte[] text, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_create(
            IntPtr bundle, ulong seed, ref Arena arena, out IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern void waza_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_step(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_step_to_hit(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_events(
            IntPtr world, [Out] Event[] events, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_payload(
            IntPtr world, int index, [Out] Datum[] fields, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_snapshot(
            IntPtr world, [Out] byte[] bytes, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_restore(IntPtr world, byte[] bytes, int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_world_hash(IntPtr world, out ulong hash);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_spawn(
            IntPtr world, ulong character, long key, ulong team, out ulong unit);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_despawn(IntPtr world, ulong unit);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_set(
            IntPtr world, ulong unit, ulong variable, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_get(
            IntPtr world, ulong unit, ulong variable, out long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_send(
            IntPtr world, ulong unit, ulong name, Datum[] payload, int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_set_button(
            IntPtr world, ulong unit, ulong input, int isDown);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_set_target(IntPtr world, ulong unit, ulong target);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result waza_unit_read(IntPtr world, ulong unit, out UnitInfo info);
    }
}
