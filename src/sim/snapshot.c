#include "sim/snapshot.h"

#include "army.h"
#include "base/hash.h"
#include "fields.h"

// One struct of the state.
typedef struct {
    const FieldGroup *group;
    const void *object;
    int32_t owner;
    EntityId id;
} StatePart;

static void each_record(const SimState *state, void (*take)(const StatePart *, void *),
                        void *context) {
    take(&(StatePart){&match_fields, state, 0, NO_ID}, context);
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        take(&(StatePart){&seat_fields, &state->seats[seat], seat, NO_ID}, context);
    }
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Army *army = &state->armies[side];
        take(&(StatePart){&side_fields, army, side, NO_ID}, context);
        for (int32_t i = 0; i < army->unit_count; i++) {
            take(&(StatePart){&unit_fields, &army->units[i], side, army->units[i].id}, context);
        }
        for (int32_t i = 0; i < army->shot_count; i++) {
            take(&(StatePart){&shot_fields, &army->shots[i], side, army->shots[i].id}, context);
        }
    }
}

static void hash_record(const StatePart *record, void *context) {
    // A sum, so that the processor can mix the fields side by side.
    uint64_t sum = 0;
    for (int32_t i = 0; i < record->group->count; i++) {
        const int32_t value = field_get(&record->group->fields[i], record->object);
        if (value != 0) {
            sum += hash_mix((uint64_t)i << 32U, (uint32_t)value);
        }
    }
    uint64_t *hash = context;
    *hash = hash_mix(*hash, sum);
}

uint64_t sim_hash(const SimState *state) {
    uint64_t hash = HASH_START;
    each_record(state, hash_record, &hash);
    return hash;
}

// Each field that is not zero as its number, from 1, and its value; then a 0.
static void write_record(const StatePart *record, void *context) {
    for (int32_t i = 0; i < record->group->count; i++) {
        const int32_t value = field_get(&record->group->fields[i], record->object);
        if (value != 0) {
            write_varint(context, (uint32_t)i + 1);
            write_signed(context, value);
        }
    }
    write_varint(context, 0);
}

void sim_write(ByteWriter *writer, const SimState *state) {
    each_record(state, write_record, writer);
}

typedef struct {
    void (*visit)(const StateField *, void *);
    void *context;
} Visitor;

static void visit_record(const StatePart *record, void *context) {
    const Visitor *visitor = context;
    for (int32_t i = 0; i < record->group->count; i++) {
        const Field *field = &record->group->fields[i];
        visitor->visit(&(StateField){record->group->name, record->owner, record->id, field->name,
                                     field_get(field, record->object)},
                       visitor->context);
    }
}

void sim_visit(const SimState *state, void (*visit)(const StateField *field, void *context),
               void *context) {
    each_record(state, visit_record, &(Visitor){visit, context});
}

static bool read_record(ByteReader *reader, const FieldGroup *group, void *object) {
    for (int32_t i = 0; i < group->count; i++) {
        field_set(&group->fields[i], object, 0);
    }
    for (int32_t number = read_below(reader, group->count + 1); number != 0;
         number = read_below(reader, group->count + 1)) {
        const Field *field = &group->fields[number - 1];
        const int32_t value = read_signed(reader);
        if (value < field->low || value > field->high) {
            return false;
        }
        field_set(field, object, value);
    }
    return !reader->failed;
}

static bool read_seat(ByteReader *reader, const Rules *rules, Seat *seat) {
    bool sound = read_record(reader, &seat_fields, seat) && seat->last_played <= rules->card_count;
    for (int32_t i = 0; i < MAX_DECK; i++) {
        sound = sound && seat->deck[i] < rules->card_count;
    }
    return sound;
}

static bool is_inside(const Arena *arena, Vec position, Distance half) {
    const Vec nearest = board_clamp(board_of(arena, NULL), position, half);
    return nearest.x == position.x && nearest.y == position.y;
}

static bool unit_fits_rules(const Rules *rules, const Arena *arena, const Unit *unit) {
    if (unit->kind >= rules->unit_count || unit->card >= rules->card_count) {
        return false;
    }
    const UnitKind *kind = &rules->units[unit->kind];
    const Distance half = kind->size * HALF_CELL;
    return is_inside(arena, unit->position, half) && is_inside(arena, unit->waypoint, half) &&
           (kind->tower != TOWER_NONE) == (unit->id <= arena->tower_count);
}

static bool read_army(ByteReader *reader, const Rules *rules, const Arena *arena, Army *army) {
    bool sound = read_record(reader, &side_fields, army) &&
                 army->fallen >> (uint32_t)arena->tower_count == 0;
    for (int32_t i = 0; sound && i < army->unit_count; i++) {
        Unit *unit = &army->units[i];
        sound = read_record(reader, &unit_fields, unit) && unit_fits_rules(rules, arena, unit) &&
                unit->id > (i == 0 ? NO_ID : army->units[i - 1].id);
    }
    for (int32_t i = 0; sound && i < army->shot_count; i++) {
        Shot *shot = &army->shots[i];
        sound = read_record(reader, &shot_fields, shot) && shot->effect < rules->effect_count &&
                shot->card < rules->card_count;
    }
    return sound;
}

static bool champion_fits_rules(const Rules *rules, const Unit *champion) {
    return champion == NULL ||
           (champion->card != NONE && card_is_champion(&rules->cards[champion->card]));
}

bool sim_read(ByteReader *reader, const Rules *rules, SimState *state) {
    memset(state->seats, 0, sizeof state->seats);
    bool sound = read_record(reader, &match_fields, state) && state->mode < rules->mode_count &&
                 state->arena < rules->arena_count;
    for (int32_t seat = 0; sound && seat < state->seat_count; seat++) {
        sound = read_seat(reader, rules, &state->seats[seat]);
    }
    for (int32_t side = 0; sound && side < SIDE_COUNT; side++) {
        sound = read_army(reader, rules, &rules->arenas[state->arena], &state->armies[side]);
    }
    for (int32_t seat = 0; sound && seat < state->seat_count; seat++) {
        sound = champion_fits_rules(rules, seat_champion(state, seat));
    }
    if (sound) {
        armies_derive(rules, state);
    }
    return sound;
}
