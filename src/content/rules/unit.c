#include <string.h>

#include "reader.h"

static bool read_ramp(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    UnitKind *unit = value;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (unit->ramp_count == MAX_RAMP_STAGES) {
            return fault_at(faults, entry->place, "a ramp has at most %d stages", MAX_RAMP_STAGES);
        }
        RampStage *stage = &unit->ramp[unit->ramp_count++];
        IniWords words;
        if (!pair_split(&list.item, "2 350%, 4.5 800%", &words, faults) ||
            !ini_ticks(&words.items[0], 1, MAX_DURATION, &stage->after, faults) ||
            !ini_percent(&words.items[1], 0, MAX_PERCENT, &stage->damage, faults)) {
            return false;
        }
        if (unit->ramp_count > 1 && stage->after <= stage[-1].after) {
            return fault_at(faults, entry->place, "a ramp's times must rise");
        }
    }
    return true;
}

static const char *const bodies[] = {"ground", "air", "building", NULL};
static const char *const roles[] = {"none", "princess", "king", NULL};

#define KEY(member, kind) INI_KEY(#member, kind, UnitKind, member)

static const IniField fields[] = {
    {KEY(body, FIELD_WORD), .words = bodies},
    {KEY(tower, FIELD_WORD), .words = roles},
    {KEY(size, FIELD_INT), .min = 1, .max = MAX_BUILDING_SIZE},
    {KEY(health, FIELD_INT), .min = 1, .max = MAX_AMOUNT, .required = true},
    {KEY(armour, FIELD_INT), .max = MAX_AMOUNT},
    {KEY(shield, FIELD_INT), .max = MAX_AMOUNT},
    {KEY(mass, FIELD_INT), .min = 1, .max = MAX_MASS},
    {KEY(speed, FIELD_DECIMAL), .max = MAX_WALKING_SPEED},
    {KEY(deploy_time, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(lifetime, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(jumps, FIELD_BOOL)},
    {KEY(burrow_speed, FIELD_DECIMAL), .max = MAX_SPEED},
    {KEY(targets, FIELD_CUSTOM), .read = reach_read},
    {KEY(sight, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(range, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(min_range, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(wind_up, FIELD_TICKS), .min = 1, .max = MAX_DURATION},
    {KEY(hit_every, FIELD_TICKS), .min = 1, .max = MAX_DURATION},
    {KEY(charge_after, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(charge_speed, FIELD_PERCENT), .min = 1, .max = MAX_PACE},
    {KEY(charge_damage, FIELD_PERCENT), .max = MAX_PERCENT},
    {.key = "ramp", .type = FIELD_CUSTOM, .read = read_ramp},
    {KEY(timer, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(fades_after, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(hides, FIELD_BOOL)},
    {KEY(gather_range, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(gather_limit, FIELD_INT), .max = MAX_FORMATION},
    {KEY(special_range, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(special_min_range, FIELD_DECIMAL), .max = MAX_DISTANCE},
    {KEY(special_wind_up, FIELD_TICKS), .min = 1, .max = MAX_DURATION},
    {KEY(special_every, FIELD_TICKS), .min = 1, .max = MAX_DURATION},
    {KEY(on_attack, FIELD_CUSTOM)},
    {KEY(on_special, FIELD_CUSTOM)},
    {KEY(on_deploy, FIELD_CUSTOM)},
    {KEY(on_death, FIELD_CUSTOM)},
    {KEY(on_timer, FIELD_CUSTOM)},
    {KEY(on_kill, FIELD_CUSTOM)},
    {KEY(looks, FIELD_ID), .max = ID_SIZE},
};

RuleKeys unit_keys(void) {
    return (RuleKeys){fields, COUNT_OF(fields)};
}

// Stored logs leave these out, so they never change. Some depend on the unit's other keys.
static UnitKind unit_defaults(const UnitKind *unit) {
    return (UnitKind){
        .size = 1,
        .mass = 4,
        .deploy_time = unit->tower == TOWER_NONE ? TICKS_PER_SECOND : 0,
        .targets = unit->on_attack == NONE ? (Reach)0 : (Reach)(REACH_GROUND | REACH_BUILDINGS),
        .sight = unit->range,
        .wind_up = max_i32(unit->hit_every / 3, 1),
        .hit_every = TICKS_PER_SECOND,
        .charge_speed = WHOLE,
        .charge_damage = WHOLE,
        .special_wind_up = TICKS_PER_SECOND / 2,
        .special_every = TICKS_PER_SECOND,
    };
}

static void fill_dependent_defaults(const IniSection *section, UnitKind *unit) {
    const UnitKind defaults = unit_defaults(unit);
    if (ini_find(section, "deploy_time") == NULL) {
        unit->deploy_time = defaults.deploy_time;
    }
    if (ini_find(section, "targets") == NULL) {
        unit->targets = defaults.targets;
    }
    if (ini_find(section, "sight") == NULL) {
        unit->sight = defaults.sight;
    }
    if (ini_find(section, "wind_up") == NULL) {
        unit->wind_up = defaults.wind_up;
    }
}

static void check_unit(const IniSection *section, const UnitKind *unit, Faults *faults) {
    const bool building = unit->body == BODY_BUILDING;
    const bool walks = unit->body == BODY_GROUND;
    const Requirement requirements[] = {
        {unit->tower != TOWER_NONE && !building, "tower", "a tower needs 'body = building'"},
        {!building && unit->size > MAX_TROOP_SIZE, "size", "a troop's size is at most 3"},
        {building && unit->speed > 0, "speed", "a building has no speed"},
        {!walks && unit->jumps, "jumps", "only ground troops jump"},
        {!walks && unit->burrow_speed > 0, "burrow_speed", "only ground troops burrow"},
        {unit->burrow_speed > 0 && unit->burrow_speed < CELL / 10, "burrow_speed",
         "burrow_speed must be 0 or at least 0.1"},
        {unit->min_range > 0 && unit->min_range >= unit->range, "min_range",
         "min_range must be below range"},
        {unit->wind_up > unit->hit_every, "wind_up", "wind_up must not be longer than hit_every"},
        {unit->on_timer != NONE && unit->timer == 0, "on_timer", "on_timer needs a timer above 0"},
        {unit->tower != TOWER_NONE && unit->fades_after > 0, "fades_after", "a tower cannot fade"},
        {unit->hides && (!building || unit->tower != TOWER_NONE || unit->on_attack == NONE),
         "hides", "only a building that attacks, and is no tower, can hide"},
        {unit->gather_range > 0 && unit->gather_limit == 0, "gather_range",
         "gather_range needs a gather_limit above 0"},
        {unit->on_special != NONE && unit->special_range <= unit->special_min_range, "on_special",
         "on_special needs a special_range above special_min_range"},
        {unit->on_special != NONE && unit->speed > 0 &&
             unit->special_range > max_i32(unit->sight, unit->range),
         "special_range", "special_range is further than the unit can see"},
        {unit->on_special != NONE && unit->targets == 0, "on_special",
         "on_special needs 'targets'"},
    };
    check_requirements(section, requirements, COUNT_OF(requirements), faults);
}

void unit_read(RulesReader *reader, const IniSection *section, int32_t index) {
    UnitKind *unit = &reader->rules->units[index];
    UnitKind read = unit_defaults(unit);
    memcpy(read.id, unit->id, sizeof read.id);
    const bool clean =
        ini_read_fields(section, fields, COUNT_OF(fields), &read, reader, reader->faults);
    read.on_attack = hook_read(reader, section, "on_attack");
    read.on_special = hook_read(reader, section, "on_special");
    read.on_deploy = hook_read(reader, section, "on_deploy");
    read.on_death = hook_read(reader, section, "on_death");
    read.on_timer = hook_read(reader, section, "on_timer");
    read.on_kill = hook_read(reader, section, "on_kill");
    fill_dependent_defaults(section, &read);
    if (clean) {
        check_unit(section, &read, reader->faults);
    }
    *unit = read;
}

void unit_write(const Rules *rules, int32_t index, Text *text) {
    const UnitKind *unit = &rules->units[index];
    const UnitKind defaults = unit_defaults(unit);
    ini_write_fields(fields, COUNT_OF(fields), unit, &defaults, text);
    if (unit->targets != defaults.targets) {
        text_add(text, "targets = ");
        reach_write(unit->targets, text);
        text_add(text, "\n");
    }
    for (int32_t i = 0; i < unit->ramp_count; i++) {
        text_format(text, "%s%s %d%%%s", i == 0 ? "ramp = " : "",
                    ini_seconds(unit->ramp[i].after).text, unit->ramp[i].damage,
                    i + 1 < unit->ramp_count ? ", " : "\n");
    }
    hook_write(rules, "on_attack", unit->on_attack, text);
    hook_write(rules, "on_special", unit->on_special, text);
    hook_write(rules, "on_deploy", unit->on_deploy, text);
    hook_write(rules, "on_death", unit->on_death, text);
    hook_write(rules, "on_timer", unit->on_timer, text);
    hook_write(rules, "on_kill", unit->on_kill, text);
}
