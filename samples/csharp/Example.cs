// mono Example.exe BUNDLE: the katana player strikes another, and the fight is rolled back.
using System;
using System.IO;
using Waza;

public static class Example
{
    public static void Main(string[] arguments)
    {
        using (var bundle = new Bundle(File.ReadAllBytes(arguments[0])))
        using (var world = new World(bundle))
        {
            ulong hero = world.Spawn("player", 1);
            ulong rival = world.Spawn("player", 2);
            world.Set(rival, "x", 40.5);
            byte[] start = world.Snapshot();

            Strike(bundle, world, hero);
            Console.WriteLine("hp " + world.Get(rival, "hp"));
            ulong first = world.Hash;

            world.Restore(start);
            Strike(bundle, world, hero);
            Console.WriteLine(world.Hash == first ? "the same again" : "different");

            world.Set(rival, "hp", 0);
            world.Step();
            world.Send(rival, "revive", new Datum("hp", 30));
            world.Step();
            Console.WriteLine(bundle.Text(world.Read(rival).LastState) + " " + world.Get(rival, "hp"));

            world.Despawn(rival);
            try
            {
                world.Send(rival, "attack");
            }
            catch (WazaException refusal)
            {
                Console.WriteLine(refusal.Result);
            }
        }
    }

    private static void Strike(Bundle bundle, World world, ulong hero)
    {
        world.Send(hero, "attack");
        for (int tick = 0; tick < 60; ++tick)
        {
            world.Step();
            for (int i = 0; i < world.Events.Count; ++i)
            {
                Event happened = world.Events.Array[i];
                if (happened.Type == EventType.Hit)
                {
                    Console.WriteLine("tick {0}: {1} deals {2}", happened.Tick,
                                      bundle.Text(happened.Name), world.Field(i, "damage"));
                }
            }
        }
    }
}
