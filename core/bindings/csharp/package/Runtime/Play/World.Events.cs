using System;
using System.Runtime.InteropServices;
using System.Threading;
using static Waza.Native;

namespace Waza
{
    public sealed partial class World
    {
        private static long lastEventList;

        private readonly ListBuffer<RawEvent> rawEvents = new ListBuffer<RawEvent>();
        private readonly ListBuffer<WorldEvent> events = new ListBuffer<WorldEvent>();
        private readonly ListBuffer<RawDatum> payloads = new ListBuffer<RawDatum>();

        // Tells the events that were copied last from those of any other step or world. It is 0 while
        // they have yet to be copied.
        private long eventList;
        private bool hasEvents;
        private bool hasPayloads;

        /// <summary>
        /// What happened in the last step, and in the inputs before it. The next step uses the array
        /// again.
        /// </summary>
        public ArraySegment<WorldEvent> Events
        {
            get
            {
                if (eventList == 0 || !hasEvents)
                {
                    CopyEvents(null, events);
                    hasEvents = true;
                }
                return events.Items;
            }
        }

        /// <summary>Those of <see cref="Events"/> that have this type, which costs far less in a crowd.</summary>
        public ReadOnlySpan<WorldEvent> EventsOf(WorldEventType type, ListBuffer<WorldEvent> into = null)
        {
            into = into ?? new ListBuffer<WorldEvent>();
            CopyEvents(type, into);
            return into.Items;
        }

        /// <summary>The fields of one of <see cref="Events"/>, which are good until the next step.</summary>
        public ReadOnlySpan<Datum> Payload(WorldEvent happened)
        {
            IndexOf(happened);
            if (!hasPayloads)
            {
                waza_world_payloads(handle, payloads);
                hasPayloads = true;
            }
            ReadOnlySpan<RawDatum> all = payloads.Items;
            return MemoryMarshal.Cast<RawDatum, Datum>(all.Slice(happened.PayloadStart, happened.PayloadSize));
        }

        /// <summary>A number of an event's payload, or a boolean as 1 or 0. It is 0 if there is no such field.</summary>
        public Fixed Field(WorldEvent happened, Name name) => FindField(happened, new Datum(name, false)).Value;

        /// <summary>The same for the event at this index of <see cref="Events"/>.</summary>
        public Fixed Field(int index, Name name) => Field(Events[index], name);

        /// <summary>A text of an event's payload, such as <c>layer</c> or <c>bone</c>. It is none if there is no such field.</summary>
        public Name TextField(WorldEvent happened, Name name) =>
            FindField(happened, new Datum(name, default(Name))).Text;

        /// <summary>The same when a rollback plays the event again, and on another machine. It is never 0.</summary>
        public ulong EventId(WorldEvent happened) =>
            Checked(waza_world_event_id(handle, IndexOf(happened), out ulong id), id);

        /// <summary>
        /// The clip, keyframe, transition or state behind an event. A clip's beginning and its end have
        /// the same one, until the data is reloaded.
        /// </summary>
        public uint EventSource(WorldEvent happened) =>
            Checked(waza_world_event_source(handle, IndexOf(happened), out uint source), source);

        /// <summary>Words for an event of the type Problem.</summary>
        public Diagnostic Explain(WorldEvent problem) =>
            Diagnostic.Take(waza_world_explain(handle, IndexOf(problem), out DiagnosticsHandle list), list)[0];

        /// <summary>Chooses whether <see cref="Events"/> holds this type. No choice changes a fight.</summary>
        public void SetReported(WorldEventType type, bool wanted) =>
            Check(waza_world_set_reported(handle, (int)type, wanted ? 1 : 0));

        internal int IndexOf(WorldEvent happened) => eventList != 0 && happened.List == eventList
            ? happened.Index
            : throw new ArgumentException("The event is not one of this world's last step.", nameof(happened));

        private Datum FindField(WorldEvent happened, Datum missing)
        {
            foreach (Datum datum in Payload(happened))
            {
                if (datum.Name == missing.Name)
                {
                    return datum;
                }
            }
            return missing;
        }

        private void ReplacedEvents(Result result)
        {
            Check(result);
            eventList = 0;
        }

        private void CopyEvents(WorldEventType? only, ListBuffer<WorldEvent> into)
        {
            if (eventList == 0)
            {
                waza_world_events(handle, rawEvents);
                eventList = Interlocked.Increment(ref lastEventList);
                hasEvents = hasPayloads = false;
            }
            int count = rawEvents.Count, copied = 0, payloadStart = 0;
            RawEvent[] from = rawEvents.Items.Array;
            WorldEvent[] to = into.Resize(count);
            bool takesAll = only == null;
            WorldEventType type = only.GetValueOrDefault();
            for (int i = 0; i < count; ++i)
            {
                if (takesAll || from[i].Type == type)
                {
                    to[copied++] = new WorldEvent(ref from[i], eventList, i, payloadStart);
                }
                payloadStart += from[i].PayloadSize;
            }
            into.Count = copied;
        }
    }
}
