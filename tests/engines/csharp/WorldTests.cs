using System;
using System.Linq;
using static Waza.Tests.Expect;

namespace Waza.Tests
{
    internal static class WorldTests
    {
        public static void APayloadComesBackWithItsKinds()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                World world = duel.World;
                world.SetReported(WorldEventType.Send, true);
                world.Send(duel.Hero, "喊", new Datum("pitch", 9));
                world.Send(duel.Rival, "喊", new Datum("word", "嘿"), new Datum("loud", true));
                duel.Step(1);
                WorldEvent[] sent = world.Events.Where(each => each.Type == WorldEventType.Send).ToArray();
                Number(9, world.Field(sent[0], "pitch"));
                Number(1, world.Field(sent[1], "pitch"));
                Named("嘿", world.TextField(sent[1], "word"));
                That(world.TextField(sent[1], "missing").IsNone);
                Equal(DatumKind.Truth, world.Payload(sent[1]).ToArray().Single(datum => datum.Name == "loud").Kind);
                Refused(Result.WrongType, () => world.Field(sent[1], "word"));
                Refused(Result.WrongType, () => world.TextField(sent[1], "pitch"));
            }
        }

        public static void EventsOfOneTypeAreThoseOfTheWholeList()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                World world = duel.World;
                world.Send(duel.Hero, "attack");
                int hits = 0;
                for (int tick = 0; tick < 20; ++tick)
                {
                    world.Step();
                    WorldEvent[] chosen = world.EventsOf(WorldEventType.Hit).ToArray();
                    That(chosen.SequenceEqual(world.Events.Where(each => each.Type == WorldEventType.Hit)));
                    hits += chosen.Count(hit => world.Field(hit, "damage").Equals((Fixed)12));
                }
                Equal(1, hits);
            }
        }

        public static void AnEventOfAnotherStepOrWorldIsRefused()
        {
            using (Duel duel = Duel.OfSwordsmen())
            using (Duel other = Duel.OfSwordsmen())
            {
                World world = duel.World;
                WorldEvent hit = duel.Strike();
                other.Strike();
                Throws<ArgumentException>(() => other.World.Field(hit, "damage"));
                Throws<ArgumentOutOfRangeException>(() => world.Field(world.Events.Count, "damage"));
                world.Despawn(duel.Rival);
                world.Reload(other.Bundle);
                Refused(Result.DamagedSnapshot, () => world.Restore(new byte[9]));
                Number(12, world.Field(hit, "damage"));
                duel.Step(1);
                Throws<ArgumentException>(() => world.Field(hit, "damage"));
                Throws<ArgumentException>(() => world.EventId(default(WorldEvent)));
            }
        }

        public static void AProblemIsExplained()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                duel.World.Spawn("牛", 3, state: "broken");
                WorldEvent problem = duel.StepTo(WorldEventType.Problem);
                Equal("division-by-zero", duel.World.Explain(problem).Code);
                Refused(Result.WrongType, () => duel.World.Explain(duel.World.Events[0]));
            }
        }

        public static void AClipsTwoEventsShareTheirSource()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                duel.World.Spawn("牛", 3, state: "slam");
                uint begun = duel.World.EventSource(duel.StepTo(WorldEventType.ClipBegin));
                That(begun != duel.World.EventSource(duel.StepTo(WorldEventType.ClipEnd)));
                Equal(begun, duel.World.EventSource(duel.StepTo(WorldEventType.ClipEnd)));
            }
        }

        public static void AReplayedHitIsHeardOnce()
        {
            using (Duel duel = Duel.OfSwordsmen())
            using (World kept = duel.World.Clone())
            using (var filter = new EventFilter())
            {
                World world = duel.World;
                WorldEvent hit = duel.Strike();
                ulong id = world.EventId(hit), hash = world.Hash;
                That(filter.IsNew(world, hit) && id != world.EventId(world.Events[0]));
                world.CopyFrom(kept);
                That(world.Tick == 0 && world.Events.Count == 0);
                hit = duel.Strike();
                That(world.EventId(hit) == id && world.Hash == hash && !filter.IsNew(world, hit));
                filter.Clear();
                That(filter.IsNew(world, hit));
                world.Restore(kept.Snapshot(new ListBuffer<byte>()));
                That(world.Hash == kept.Hash && world.Events.Count == 0);
            }
        }

        public static void ASavedGameOutlastsABalancePatch()
        {
            using (Duel duel = Duel.OfWrestlers("5"))
            using (Duel patched = Duel.OfWrestlers("9"))
            {
                duel.World.Send(duel.Hero, "go");
                duel.Step(1);
                patched.Step(1);
                Refused(Result.OtherData, () => patched.World.Restore(duel.World.Snapshot()));
                WorldEvent old = patched.World.Events[0];
                patched.World.LoadGame(duel.World.SaveGame());
                Number(9, patched.World.SkillData(duel.Hero, "power"));
                Throws<ArgumentException>(() => patched.World.Payload(old));

                duel.World.Reload(patched.Bundle);
                Equal(1, duel.StepTo(WorldEventType.Reload).Tick);
                using (Bundle playing = duel.World.GetBundle())
                {
                    That(playing.Fingerprint == patched.Bundle.Fingerprint && playing.Fingerprint != duel.Bundle.Fingerprint);
                }
            }
        }

        public static void TheArenaCanChange()
        {
            var arena = new Arena { Floor = false, Friction = 0.25, PushBodies = true };
            arena.Walls.AddRange(Enumerable.Range(1, 40).Select(i => new FixedRect(100 * i, -50, 10, 50)));
            arena.Platforms.Add(new FixedRect(-20, 30, 40, 0));
            using (Duel duel = Duel.OfSwordsmen(arena))
            {
                duel.Step(60);
                arena.Platforms[0] = new FixedRect(-20, 25, 40, 0);
                duel.World.SetArena(arena);
                Number(25, duel.World.Get(duel.Hero, "y"));
                Arena read = duel.World.GetArena();
                That(read.Walls.SequenceEqual(arena.Walls) && read.Platforms.SequenceEqual(arena.Platforms));
                That(!read.Floor && read.Friction == 0.25 && read.PushBodies && read.FindHits);
                Refused(Result.WrongType, () => duel.World.SetArena(new Arena { Kind = ArenaKind.TopDown }));
            }
        }

        public static void AGameCanFindItsOwnContacts()
        {
            using (Duel duel = Duel.OfSwordsmen(new Arena { Kind = ArenaKind.Off, FindHits = false }))
            {
                World world = duel.World;
                world.SwitchTo(duel.Hero, "attack");
                duel.Step(6);
                That(world.StepToHit());
                LiveShape blade = world.Shapes().ToArray().Single(shape => shape.Use == ShapeUse.Hit);
                That(blade.Form == ShapeForm.Sector && blade.Box.Width == 104 && blade.Spread == 130);
                world.ReportContact(blade, duel.Rival);
                Equal(6, duel.StepTo(WorldEventType.Hit).Tick);
            }
        }

        public static void AFarUnitIsDrawnOnEveryThirdTick()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                World world = duel.World;
                Func<UnitId, int> drawnInSix = unit => Enumerable.Range(0, 6).Count(_ => world.Step() && world.IsDueForDrawing(unit));
                world.SetDetail(40, 0, 10);
                Equal(6, drawnInSix(duel.Rival));
                Equal(2, drawnInSix(duel.Hero));
                Equal(3, Enumerable.Range(0, 3).Max(_ => world.Step() ? world.TicksSinceDrawn(duel.Hero) : 0));
                world.SetFullDetail();
                Equal(6, drawnInSix(duel.Hero));
            }
        }

        public static void APacerOwesWhatIsOverItsLimit()
        {
            using (var pacer = new Pacer(8))
            {
                pacer.SetMaxTicks(3);
                That(pacer.TicksFor(0.625) == 3 && pacer.Owed == 2);
                pacer.DropOwed();
                Equal(0, pacer.TicksFor(0));
                Throws<ArgumentOutOfRangeException>(() => pacer.TicksFor(double.NaN));
                Refused(Result.OutOfRange, () => pacer.SetMaxTicks(0));
            }
            Refused(Result.OutOfRange, () => new Pacer(0).Dispose());
        }
    }
}
