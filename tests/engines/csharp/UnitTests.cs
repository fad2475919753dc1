using System;
using System.Linq;
using static Waza.Tests.Expect;

namespace Waza.Tests
{
    internal static class UnitTests
    {
        public static void AHitShowsOnBothUnits()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                World world = duel.World;
                WorldEvent hit = duel.Strike();
                That(hit.Unit == duel.Hero && hit.Other == duel.Rival && hit.Name == "attack");
                Equal("Hit 4", $"{hit.Reason} {hit.Tick}");
                Number(12, world.Field(hit, "damage"));
                Number(0, world.Field(hit, "missing"));
                Number(88, world.Get(duel.Rival, "hp"));
                Number(100, world.MaxHp(duel.Rival));
                Equal(1, world.Combo(duel.Rival));
                Equal(24 - world.Tick, world.Cooldown(duel.Hero, "attack"));
                UnitInfo hero = world.Read(duel.Hero);
                That(hero.Character == "player" && hero.State == "attack" && hero.Sprite == "attack_2");
                That(hero.Frame == 4 && hero.Freeze == 5 && hero.Owner.IsNone);
            }
        }

        public static void KeysAreTextsOrNumbers()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                World world = duel.World;
                string longKey = new string('名', 100);
                UnitId third = world.Spawn("牛", longKey);
                That(world.Key(third) == longKey && world.Key(duel.Hero) == "英雄" && world.Key(duel.Rival) == 2);
                That(world.Find("英雄") == duel.Hero && world.Find(2) == duel.Rival && world.Find("2").IsNone);
                That(world.AllUnits().ToArray().SequenceEqual(new[] { duel.Rival, third, duel.Hero }));
                Equal(2, third.Index);
                Equal(third, new UnitId(third.Value));
                Refused(Result.DuplicateKey, () => world.Spawn("牛", 2));
                Throws<ArgumentException>(() => world.Spawn("牛", ""));
                Throws<ArgumentException>(() => world.Find("英雄\0"));
            }
        }

        public static void InputsCanBeReadBack()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                World world = duel.World;
                UnitId hero = duel.Hero;
                world.SetButton(hero, "go", true);
                world.SetAim(hero, 3, -4.5);
                world.SetLevel(hero, "摔", 2);
                world.SetTarget(hero, duel.Rival);
                world.Set(hero, "angry", true);
                duel.Step(4);
                That(world.IsButtonDown(hero, "go") && !world.IsButtonDown(duel.Rival, "go"));
                That(world.IsWindowOpen(hero, "open") && !world.IsWindowOpen(duel.Rival, "open"));
                That(world.TryGetAim(hero, out Fixed x, out Fixed y) && x == 3 && y == -4.5);
                Number(50, world.SkillData(hero, "power"));
                Number(1, world.Get(hero, "angry"));
                Equal(duel.Rival, world.Read(hero).Target);
                Equal(hero, world.Holder(duel.Rival));
                PastInput press = world.Inputs(hero).ToArray().Single();
                That(press.Button == "go" && press.IsDown && press.Tick == 0);
                world.ClearAim(hero);
                That(!world.TryGetAim(hero, out x, out y));
            }
        }

        public static void AlliesDoNotHitEachOther()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                duel.World.SetTeam(duel.Hero, "red");
                duel.World.SetTeam(duel.Rival, "red");
                duel.World.SetReported(WorldEventType.Miss, true);
                duel.World.SwitchTo(duel.Hero, "attack");
                Equal(Reason.SameTeam, duel.StepTo(WorldEventType.Miss).Reason);
            }
        }

        public static void AUnitCanStartInAStateAndASkill()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                UnitId unit = duel.World.Spawn("player", 3, state: "attack", skill: "roll");
                duel.Step(1);
                That(duel.World.Read(unit).State == "attack" && duel.World.Read(unit).Skill == "roll");
            }
        }

        public static void ADirectHitHasStunAndHitStop()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                duel.World.Hit(duel.Rival, 7.5, duel.Hero, stun: 30, stop: 6);
                Equal(duel.Hero, duel.StepTo(WorldEventType.Hit).Unit);
                Number(92.5, duel.World.Get(duel.Rival, "hp"));
                Number(30, duel.World.Get(duel.Rival, "stun"));
                Equal(6, duel.World.Read(duel.Rival).Freeze);
                Throws<ArgumentOutOfRangeException>(() => duel.World.Hit(duel.Rival, 1, stun: -1));
            }
        }

        public static void StatusesChargesAndLayersAreListed()
        {
            using (var duel = new Duel(Sample("moba"), "alchemist", new Arena { Kind = ArenaKind.TopDown }))
            {
                World world = duel.World;
                world.AddStatus(duel.Hero, "Burning", duel.Rival);
                world.Send(duel.Hero, "skill_4");
                duel.Step(2);
                LiveStatus burning = world.Statuses(duel.Hero).ToArray().Single(status => status.Name == "Burning");
                That(burning.Source == duel.Rival && burning.Stacks == 1 && burning.FramesLeft > 0);
                Equal(1, world.Stacks(duel.Hero, "Burning"));
                world.RemoveStatus(duel.Hero, "Burning");
                Equal(0, world.Stacks(duel.Hero, "Burning"));
                Charges vault = world.Charges(duel.Hero, "vault");
                That(vault.Left == 1 && vault.Max == 2 && vault.Recharge > 140);
                LiveLayer main = world.Layers(duel.Hero)[0];
                That(main.Name == "main" && main.Sprite == "vault_0" && main.Weight == 1 && !main.IsBlocked);
            }
        }

        public static void A3dFightHasSolidsClipsAndProjectiles()
        {
            using (var duel = new Duel(Sample("arena3d"), "hero", new Arena { Kind = ArenaKind.ThreeD }))
            {
                World world = duel.World;
                world.Set(duel.Rival, "x", 900);
                world.Set(duel.Rival, "heading", 135);
                world.Send(duel.Hero, "shoot");
                WorldEvent shot = duel.StepTo(WorldEventType.ProjectileStart);
                Number(135, world.Heading(duel.Rival));
                LiveProjectile bolt = world.Projectiles().ToArray().Single();
                That(bolt.Id == world.Field(shot, "id") && bolt.Owner == duel.Hero && bolt.Vx > 0 && bolt.Height > 0);
                LiveSolid[] solids = world.Solids().ToArray();
                That(solids.Any(solid => solid.Use == ShapeUse.Projectile && solid.Id == bolt.Id));
                That(solids.Any(solid => solid.Unit == duel.Rival && solid.To.Z > solid.From.Z && solid.Radius > 0));
                That(world.Layers(duel.Hero).ToArray().Any(layer => layer.Clip == "shoot" && layer.Seconds > 0));
            }
        }

        public static void ColumnsGiveAndTakeAllUnitsAtOnce()
        {
            using (Duel duel = Duel.OfSwordsmen())
            {
                World world = duel.World;
                var buffer = new ListBuffer<Fixed>(1);
                world.SetColumn("player", "x", new Fixed[] { 1.5, 300 });
                int[] whole = { 7, 8 };
                world.SetColumn("player", "hp", whole);
                ReadOnlySpan<Fixed> xs = world.Column("player", "x", buffer);
                ReadOnlySpan<Fixed> hps = world.Column("player", "hp");
                That(xs.Length == 2 && xs[0] == 1.5 && xs[1] == 300 && hps[0] == 7 && hps[1] == 8);
                world.Send(world.Units("player"), "roll");
                duel.Step(1);
                UnitInfo[] infos = world.Read(new[] { duel.Hero, default(UnitId), duel.Rival }).ToArray();
                That(infos.Select(info => info.State).SequenceEqual(new Name[] { "roll", null, "roll" }));
                Equal(0, world.Read(world.Units("boss")).Length);
                Refused(Result.WrongSize, () => world.SetColumn("player", "x", new Fixed[3]));
                Refused(Result.UnknownVariable, () => world.Column("player", "xx"));
            }
        }

        public static void WrongInputsAreRefusedAndChangeNothing()
        {
            using (Duel duel = Duel.OfWrestlers())
            {
                World world = duel.World;
                world.Despawn(duel.Rival);
                That(world.Contains(duel.Hero) && !world.Contains(duel.Rival));
                ulong before = world.Hash;
                That(Refused(Result.StaleUnit, () => world.Send(duel.Rival, "go")).Message.Contains("unit"));
                Refused(Result.StaleUnit, () => world.Read(duel.Rival));
                Refused(Result.StaleUnit, () => world.Layers(default(UnitId)));
                Refused(Result.UnknownCharacter, () => world.Spawn("cow", 9));
                Refused(Result.UnknownVariable, () => world.Get(duel.Hero, "mp"));
                Refused(Result.UnknownInput, () => world.SetButton(duel.Hero, "stop", true));
                Refused(Result.WrongType, () => world.Send(duel.Hero, "喊", new Datum("word", 3)));
                Refused(Result.OutOfRange, () => world.SetReported((WorldEventType)999, true));
                Throws<ArgumentOutOfRangeException>(() => world.Set(duel.Hero, "x", float.NaN));
                Equal(before, world.Hash);
            }
        }
    }
}
