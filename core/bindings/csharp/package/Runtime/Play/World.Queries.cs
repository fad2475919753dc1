using System;
using static Waza.Native;

namespace Waza
{
    public sealed partial class World
    {
        /// <summary>False for a stale unit.</summary>
        public bool Contains(UnitId unit) => Checked(waza_unit_exists(handle, unit.Value, out int exists), exists) != 0;

        /// <summary>The unit that was spawned with this key, or none.</summary>
        public UnitId Find(UnitKey key) =>
            Checked(waza_world_find(handle, key.Number, ToC(key.Text, keyText), out UnitId unit), unit);

        /// <summary>The key that a unit was spawned with. A text is allocated anew.</summary>
        public UnitKey Key(UnitId unit)
        {
            ReadOnlySpan<byte> text = waza_unit_key(handle, unit.Value, out long number, keyText);
            return text.IsEmpty ? (UnitKey)number : (UnitKey)Utf8.GetString(text);
        }

        /// <summary>All units, lowest key first.</summary>
        public ReadOnlySpan<UnitId> AllUnits(ListBuffer<UnitId> into = null) => waza_world_all_units(handle, into);

        /// <summary>A character's units, in the order of its columns. A spawn or a despawn changes that.</summary>
        public ReadOnlySpan<UnitId> Units(Name character, ListBuffer<UnitId> into = null) =>
            waza_world_units(handle, character.Hash, into);

        /// <summary>A variable of all of a character's units, before any status modifies it.</summary>
        public ReadOnlySpan<Fixed> Column(Name character, Name variable, ListBuffer<Fixed> into = null) =>
            waza_world_column(handle, character.Hash, variable.Hash, into);

        /// <summary>What a unit is doing, and the sprite that it shows.</summary>
        public UnitInfo Read(UnitId unit) => Checked(waza_unit_read(handle, unit.Value, out UnitInfo info), info);

        /// <summary>The same for many units in one call. For a stale unit, every member is 0 or none.</summary>
        public ReadOnlySpan<UnitInfo> Read(ReadOnlySpan<UnitId> units, ListBuffer<UnitInfo> into = null)
        {
            into = into ?? new ListBuffer<UnitInfo>(units.Length);
            into.Resize(units.Length);
            Check(waza_world_read(handle, ref First(units), units.Length, ref into.First));
            return into.Items;
        }

        /// <summary>A variable as expressions read it. A boolean is 1 or 0.</summary>
        public Fixed Get(UnitId unit, Name variable) =>
            Checked(waza_unit_get(handle, unit.Value, variable.Hash, out Fixed value), value);

        /// <summary>The way that it faces, in degrees from +x toward +y.</summary>
        public Fixed Heading(UnitId unit) => Checked(waza_unit_heading(handle, unit.Value, out Fixed degrees), degrees);

        /// <summary>The most that healing brings its <c>hp</c> to.</summary>
        public Fixed MaxHp(UnitId unit) => Checked(waza_unit_max_hp(handle, unit.Value, out Fixed hp), hp);

        /// <summary>The running skill's data, at the unit's level.</summary>
        public Fixed SkillData(UnitId unit, Name name) =>
            Checked(waza_unit_skill_data(handle, unit.Value, name.Hash, out Fixed value), value);

        /// <summary>Whether a Window clip of this name covers the frame of any layer.</summary>
        public bool IsWindowOpen(UnitId unit, Name window) =>
            Checked(waza_unit_window(handle, unit.Value, window.Hash, out int isOpen), isOpen) != 0;

        /// <summary>How many times it holds a status.</summary>
        public int Stacks(UnitId unit, Name status) =>
            Checked(waza_unit_stacks(handle, unit.Value, status.Hash, out int stacks), stacks);

        /// <summary>The frames until a transition may start the skill again.</summary>
        public int Cooldown(UnitId unit, Name skill) =>
            Checked(waza_unit_cooldown(handle, unit.Value, skill.Hash, out int frames), frames);

        /// <summary>The charges that it has of a skill.</summary>
        public Charges Charges(UnitId unit, Name skill) =>
            Checked(waza_unit_charges(handle, unit.Value, skill.Hash, out Charges charges), charges);

        /// <summary>The hits that it has taken in the present combo.</summary>
        public int Combo(UnitId unit) => Checked(waza_unit_combo(handle, unit.Value, out int hits), hits);

        /// <summary>The unit that has grabbed it, or none.</summary>
        public UnitId Holder(UnitId unit) => Checked(waza_unit_holder(handle, unit.Value, out UnitId holder), holder);

        /// <summary>The point that its skills aim at. False while it aims straight ahead.</summary>
        public bool TryGetAim(UnitId unit, out Fixed x, out Fixed y) =>
            Checked(waza_unit_aim(handle, unit.Value, out int hasAim, out x, out y), hasAim) != 0;

        /// <summary>Whether one of its inputs is down.</summary>
        public bool IsButtonDown(UnitId unit, Name input) =>
            Checked(waza_unit_is_button_down(handle, unit.Value, input.Hash, out int isDown), isDown) != 0;

        /// <summary>Under level of detail, whether the last step brought its presentation events.</summary>
        public bool IsDueForDrawing(UnitId unit) =>
            Checked(waza_unit_is_due_for_drawing(handle, unit.Value, out int isDue), isDue) != 0;

        /// <summary>The ticks by which to advance its animation when it is due, from 1 to 3.</summary>
        public int TicksSinceDrawn(UnitId unit) =>
            Checked(waza_unit_ticks_since_drawn(handle, unit.Value, out int ticks), ticks);

        /// <summary>Its last 64 inputs, oldest first.</summary>
        public ReadOnlySpan<PastInput> Inputs(UnitId unit, ListBuffer<PastInput> into = null) =>
            waza_unit_inputs(handle, unit.Value, into);

        /// <summary>Its layers, with their sprites and their models' clips. Draw each over the one before.</summary>
        public ReadOnlySpan<LiveLayer> Layers(UnitId unit, ListBuffer<LiveLayer> into = null) =>
            waza_unit_layers(handle, unit.Value, into);

        /// <summary>The statuses that it holds, oldest first.</summary>
        public ReadOnlySpan<LiveStatus> Statuses(UnitId unit, ListBuffer<LiveStatus> into = null) =>
            waza_unit_statuses(handle, unit.Value, into);

        /// <summary>Every active hit and hurt shape. One with depth is given as the box around it.</summary>
        public ReadOnlySpan<LiveShape> Shapes(ListBuffer<LiveShape> into = null) => waza_world_shapes(handle, into);

        /// <summary>The active shapes that have depth.</summary>
        public ReadOnlySpan<LiveSolid> Solids(ListBuffer<LiveSolid> into = null) => waza_world_solids(handle, into);

        /// <summary>The projectiles in flight, and the areas.</summary>
        public ReadOnlySpan<LiveProjectile> Projectiles(ListBuffer<LiveProjectile> into = null) =>
            waza_world_projectiles(handle, into);
    }
}
