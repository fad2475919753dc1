using System;
using System.Diagnostics;

namespace Waza.Tests
{
    /// <summary>As frame.cpp.</summary>
    internal sealed class Frame : IDisposable
    {
        private static readonly Name Player = "player", MoveX = "move_x", Attack = "attack";
        private static readonly Name Damage = "damage", X = "x", Y = "y";

        private readonly ListBuffer<UnitId> unitBuffer = new ListBuffer<UnitId>();
        private readonly ListBuffer<Fixed> xBuffer = new ListBuffer<Fixed>();
        private readonly ListBuffer<Fixed> yBuffer = new ListBuffer<Fixed>();
        private readonly ListBuffer<UnitInfo> infoBuffer = new ListBuffer<UnitInfo>();
        private readonly ListBuffer<WorldEvent> hitBuffer = new ListBuffer<WorldEvent>();
        private readonly World world;
        private readonly int[] moves;
        private readonly UnitId[] attackers;
        private int tick;

        public Frame(Bundle katana, int units)
        {
            world = new World(katana);
            moves = new int[units];
            attackers = new UnitId[units];
            for (int i = 0; i < units; ++i)
            {
                UnitId unit = world.Spawn(Player, i);
                world.Set(unit, X, i / 2 * 400 + i % 2 * 40);
                world.Set(unit, "facing", i % 2 == 0 ? 1 : -1);
                world.Set(unit, "hp", 1000000);
            }
        }

        public long Checksum { get; private set; }

        public static void Time(string katana, int units, int ticks)
        {
            using (Bundle bundle = Bundle.Load(katana))
            using (var game = new Frame(bundle, units))
            {
                game.Run(ticks);
                Stopwatch watch = Stopwatch.StartNew();
                game.Run(ticks);
                long each = (long)(watch.Elapsed.TotalMilliseconds * 1e6 / ticks);
                Console.WriteLine($"{each} {game.Checksum} {game.world.Hash:x16}");
            }
        }

        public void Run(int ticks)
        {
            for (int end = tick + ticks; tick < end; ++tick)
            {
                RunOne();
            }
        }

        public void Dispose() => world.Dispose();

        private void RunOne()
        {
            ReadOnlySpan<UnitId> units = world.Units(Player, unitBuffer);
            int attacks = 0;
            for (int i = 0; i < units.Length; ++i)
            {
                moves[i] = (tick / 10 + i / 2) % 3 - 1;
                if ((tick + i * 7) % 45 == 0)
                {
                    attackers[attacks++] = units[i];
                }
            }
            world.SetColumn(Player, MoveX, moves);
            world.Send(new ReadOnlySpan<UnitId>(attackers, 0, attacks), Attack);
            world.Step();

            foreach (WorldEvent hit in world.EventsOf(WorldEventType.Hit, hitBuffer))
            {
                Checksum += (long)world.Field(hit, Damage);
            }
            ReadOnlySpan<Fixed> xs = world.Column(Player, X, xBuffer);
            ReadOnlySpan<Fixed> ys = world.Column(Player, Y, yBuffer);
            ReadOnlySpan<UnitInfo> infos = world.Read(units, infoBuffer);
            for (int i = 0; i < units.Length; ++i)
            {
                Checksum += (long)xs[i] + (long)ys[i] + infos[i].Frame + (infos[i].Sprite.IsNone ? 0 : 1);
            }
        }
    }
}
