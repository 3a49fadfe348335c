// A layer's changes to single keys, and to the numbers in lists of steps.
#include <string.h>

#include "forge.h"

static bool change_number(const Edit *edit, int32_t *number, int32_t least, int32_t most) {
    const int32_t before = *number;
    *number = edit_apply(edit, before, least, most);
    return *number != before;
}

static bool change_key(const Edit *edit, void *owner) {
    const IniField *field = edit->field;
    char *place = (char *)owner + field->offset;
    if (field->type == FIELD_BOOL) {
        const bool on = edit->change.by != 0;
        const bool differs = memcmp(place, &on, sizeof on) != 0;
        memcpy(place, &on, sizeof on);
        return differs;
    }
    int32_t number = 0;
    memcpy(&number, place, sizeof number);
    // Discounts add up, and must not make a card free.
    const bool is_price = edit->kind == EDIT_CARD_KEY && field->offset == offsetof(Card, cost) &&
                          edit->change.kind != CHANGE_SET;
    const bool differs = change_number(edit, &number, is_price ? min_i32(number, 1) : field->min,
                                       field->type == FIELD_WORD ? INT32_MAX : field->max);
    memcpy(place, &number, sizeof number);
    return differs;
}

static bool change_extent(const Edit *edit, Step *step) {
    if (step->size.x == 0) {
        return change_number(edit, &step->distance, 1, MAX_DISTANCE);
    }
    Vec half = {step->size.x / 2, step->size.y / 2};
    const bool differs = change_number(edit, &half.x, 1, MAX_DISTANCE / 2);
    if (step->kind == STEP_AREA) {
        change_number(edit, &half.y, 1, MAX_DISTANCE / 2);
    }
    step->size = (Vec){2 * half.x, max_i32(2 * half.y, 1)};
    return differs;
}

// What pulses lasts as long as its pulses, whatever each of them does.
static bool change_duration(const Edit *edit, Step *step, bool pulses) {
    if (step->kind == STEP_PULSE) {
        const int32_t before = step->count;
        const Ticks lasts = edit_apply(edit, step->count * step->time, 1, MAX_DURATION);
        step->count = clamp_i32(divide_rounded(lasts, step->time), 1, MAX_REPEATS);
        return step->count != before;
    }
    const StepRole role = step_type(step->kind)->role;
    const bool is_timed = role == STEP_HARMS || role == STEP_HELPS || step->kind == STEP_FORD;
    return is_timed && !pulses && step->time > 0 &&
           change_number(edit, &step->time, 1, MAX_DURATION);
}

static bool change_step(const Edit *edit, Step *step, bool pulses) {
    const StepKind kind = step->kind;
    switch (edit->kind) {
    case EDIT_DAMAGE:
        return kind == STEP_DAMAGE && change_number(edit, &step->amount, 1, MAX_AMOUNT);
    case EDIT_AID:
        return (kind == STEP_HEAL || kind == STEP_SHIELD || kind == STEP_COPY) &&
               change_number(edit, &step->amount, 1, MAX_AMOUNT);
    case EDIT_RADIUS:
        return (kind == STEP_AREA || kind == STEP_ROLL) && change_extent(edit, step);
    case EDIT_SPAWNS:
        return (kind == STEP_SPAWN || kind == STEP_RAISE) &&
               change_number(edit, &step->count, kind == STEP_SPAWN, MAX_FORMATION);
    case EDIT_DURATION:
        return change_duration(edit, step, pulses);
    case EDIT_CARD_KEY:
    case EDIT_UNIT_KEY:
    case EDIT_SIDE_KEY:
    case EDIT_TARGETS:
    case EDIT_MEMBERS:
        break;
    }
    return false;
}

// Each effect is entered once, so the recursion ends.
// NOLINTNEXTLINE(misc-no-recursion)
static bool change_steps(Rules *draft, const Edit *edit, int32_t index, bool seen[MAX_EFFECTS]) {
    if (index == NONE || seen[index]) {
        return false;
    }
    seen[index] = true;
    Effect *effect = &draft->effects[index];
    bool differs = false;
    bool pulses = false;
    for (Step *step = effect->steps; step < effect->steps + effect->step_count; step++) {
        differs |= step->kind == STEP_LAUNCH ? change_steps(draft, edit, step->subject, seen)
                                             : change_step(edit, step, pulses);
        pulses |= step->kind == STEP_PULSE;
    }
    return differs;
}

static bool has_member_at(const Card *card, Cell cell) {
    for (int32_t i = 0; i < card->member_count; i++) {
        if (card->formation[i].x == cell.x && card->formation[i].y == cell.y) {
            return true;
        }
    }
    return false;
}

int32_t edit_member_count(const Edit *edit, const Card *card, int32_t count) {
    return edit->kind == EDIT_MEMBERS && card->kind == CARD_TROOP && !card_is_champion(card)
               ? edit_apply(edit, count, 1, MAX_FORMATION)
               : count;
}

// Newcomers fill rows of five from the front, each from its middle.
static bool change_members(const Edit *edit, Card *card, int32_t size) {
    static const int32_t files[] = {0, 1, -1, 2, -2};
    const int32_t before = card->member_count;
    const int32_t wanted = edit_member_count(edit, card, before);
    card->member_count = min_i32(before, wanted);
    for (int32_t i = 0; card->member_count < wanted; i++) {
        const Cell cell = {files[i % COUNT_OF(files)] * size, i / COUNT_OF(files) * size};
        if (cell.y > MAX_FORMATION_OFFSET) {
            break;
        }
        if (!has_member_at(card, cell)) {
            card->formation[card->member_count++] = cell;
        }
    }
    return card->member_count != before;
}

bool edit_card(Forge *forge, const Edit *edit, Card *card) {
    if (edit->kind == EDIT_CARD_KEY) {
        return (card_is_champion(card) || !text_starts_with(edit->field->key, "ability_")) &&
               change_key(edit, card);
    }
    if (edit->kind == EDIT_MEMBERS) {
        return card->unit != NONE &&
               change_members(edit, card, forge->draft->units[card->unit].size);
    }
    bool seen[MAX_EFFECTS] = {false};
    const bool cast_differs = change_steps(forge->draft, edit, card->on_cast, seen);
    return change_steps(forge->draft, edit, card->on_ability, seen) || cast_differs;
}

static bool change_targets(const Edit *edit, UnitKind *unit) {
    const uint32_t before = unit->targets;
    const uint32_t named = (uint32_t)edit->change.by;
    unit->targets = (Reach)(edit->change.kind == CHANGE_ADD    ? before | named
                            : edit->change.kind == CHANGE_TAKE ? before & ~named
                                                               : named);
    return unit->targets != before;
}

// An attack's areas must reach whatever it may now aim at.
static void widen_areas(Rules *draft, const UnitKind *unit) {
    Effect *attack = &draft->effects[unit->on_attack];
    for (Step *step = attack->steps; step < attack->steps + attack->step_count; step++) {
        if (step->kind == STEP_AREA || step->kind == STEP_CHAIN) {
            step->reach = (Reach)((uint32_t)step->reach | (uint32_t)unit->targets);
        }
    }
}

bool edit_unit(Forge *forge, const Edit *edit, UnitKind *unit) {
    if (edit->kind == EDIT_UNIT_KEY) {
        const size_t key = edit->field->offset;
        const bool reshapes = key == offsetof(UnitKind, size) || key == offsetof(UnitKind, body);
        const bool to_building =
            key == offsetof(UnitKind, body) && edit->change.by == BODY_BUILDING;
        return !(reshapes && unit->body == BODY_BUILDING) && !to_building && change_key(edit, unit);
    }
    if (edit->kind == EDIT_TARGETS) {
        const bool differs = unit->on_attack != NONE && change_targets(edit, unit);
        if (differs) {
            widen_areas(forge->draft, unit);
        }
        return differs;
    }
    bool seen[MAX_EFFECTS] = {false};
    bool differs = false;
    for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
        differs |= change_steps(forge->draft, edit, unit_hook(unit, i), seen);
    }
    return differs;
}

bool edit_side(const Edit *edit, SideTerms *terms) {
    return edit->kind == EDIT_SIDE_KEY && change_key(edit, terms);
}

void edits_settle(UnitKind *unit) {
    unit->wind_up = min_i32(unit->wind_up, unit->hit_every);
    unit->sight = max_i32(unit->sight, unit->range);
    if (unit->on_special != NONE) {
        unit->sight = max_i32(unit->sight, unit->special_range);
    }
    if (unit->min_range >= unit->range) {
        unit->min_range = 0;
    }
    if (unit->body != BODY_GROUND) {
        unit->jumps = false;
        unit->burrow_speed = 0;
    }
    if (unit->body == BODY_BUILDING) {
        unit->speed = 0;
    } else {
        unit->size = min_i32(unit->size, MAX_TROOP_SIZE);
    }
    unit->hides = unit->hides && unit->body == BODY_BUILDING && unit->tower == TOWER_NONE &&
                  unit->on_attack != NONE;
}
