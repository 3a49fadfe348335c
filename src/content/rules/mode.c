#include <string.h>

#include "reader.h"

typedef struct {
    SectionType type;
    int32_t *indices;
    int32_t *count;
    int32_t capacity;
} ReferenceList;

static bool read_references(const Rules *rules, const IniEntry *entry, ReferenceList into,
                            Faults *faults) {
    for (IniList list = ini_list(entry); ini_next(&list, ", ");) {
        int32_t index = NONE;
        if (!reference_read(rules, into.type, &list.item, &index, faults)) {
            return false;
        }
        for (int32_t i = 0; i < *into.count; i++) {
            if (into.indices[i] == index) {
                return fault_at(faults, entry->place, "%s names %s twice", entry->key, list.buffer);
            }
        }
        if (*into.count == into.capacity) {
            return fault_at(faults, entry->place, "%s names more than %d", entry->key,
                            into.capacity);
        }
        into.indices[(*into.count)++] = index;
    }
    return *into.count > 0 || fault_at(faults, entry->place, "%s names nothing", entry->key);
}

static bool read_arenas(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    Mode *mode = value;
    const ReferenceList arenas = {SECTION_ARENA, mode->arenas, &mode->arena_count, MAX_ARENAS};
    return read_references(reader->rules, entry, arenas, faults);
}

static bool read_elixir(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Mode *mode = value;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (mode->elixir_phase_count == MAX_ELIXIR_PHASES) {
            return fault_at(faults, entry->place, "elixir has at most %d rates", MAX_ELIXIR_PHASES);
        }
        ElixirPhase *phase = &mode->elixir_phases[mode->elixir_phase_count++];
        IniWords words;
        if (!pair_split(&list.item, "0 2.8, 120 1.4", &words, faults) ||
            !ini_ticks(&words.items[0], 0, MAX_DURATION, &phase->from, faults) ||
            !ini_decimal(&words.items[1], 100, 600000, &phase->period_ms, faults)) {
            return false;
        }
        if (mode->elixir_phase_count == 1 ? phase->from != 0 : phase->from <= phase[-1].from) {
            return fault_at(faults, entry->place, "elixir's times must start at 0 and rise");
        }
    }
    return mode->elixir_phase_count > 0 || fault_at(faults, entry->place, "elixir needs a rate");
}

static bool read_side(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    int32_t index = NONE;
    if (entry->value[0] != '\0' &&
        !reference_read(reader->rules, SECTION_SIDE, entry, &index, faults)) {
        return false;
    }
    *(SideTerms *)value = index == NONE ? side_terms_plain() : reader->rules->sides[index];
    return true;
}

static const char *const deals[] = {"own", "fixed", "mirror", "draft", NULL};

#define KEY(member, kind) INI_KEY(#member, kind, Mode, member)

static const IniField fields[] = {
    {KEY(name, FIELD_TEXT), .max = TITLE_SIZE},
    {KEY(about, FIELD_TEXT), .max = ABOUT_SIZE},
    {KEY(set, FIELD_ID), .max = ID_SIZE},
    {KEY(resource, FIELD_TEXT), .max = ID_SIZE},
    {.key = "arenas", .type = FIELD_CUSTOM, .read = read_arenas, .required = true},
    {KEY(deal, FIELD_WORD), .words = deals},
    {KEY(deck, FIELD_CUSTOM)},
    {KEY(deck_size, FIELD_INT), .min = 1, .max = MAX_DECK, .required = true},
    {KEY(hand_size, FIELD_INT), .min = 1, .max = MAX_HAND, .required = true},
    {KEY(draft_time, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(elixir_start, FIELD_INT), .max = MAX_ELIXIR},
    {KEY(elixir_cap, FIELD_INT), .min = 1, .max = MAX_ELIXIR, .required = true},
    {.key = "elixir", .type = FIELD_CUSTOM, .read = read_elixir, .required = true},
    {KEY(time, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(overtime, FIELD_TICKS), .max = MAX_DURATION},
    {KEY(king_crowns, FIELD_INT), .min = 1, .max = MAX_TOWERS},
    {KEY(spell_tower_damage, FIELD_PERCENT), .max = WHOLE},
    {KEY(seats, FIELD_INT), .min = SIDE_COUNT, .max = MAX_SEATS},
    {KEY(king_health, FIELD_PERCENT), .min = WHOLE, .max = MAX_PERCENT},
    {KEY(crumble, FIELD_INT), .max = MAX_AMOUNT},
    {INI_KEY("blue", FIELD_CUSTOM, Mode, sides[SIDE_BLUE]), .read = read_side},
    {INI_KEY("red", FIELD_CUSTOM, Mode, sides[SIDE_RED]), .read = read_side},
};

// Stored logs leave these out, so they never change.
static Mode mode_defaults(const Mode *mode) {
    Mode defaults = {.set = "royale",
                     .resource = "elixir",
                     .king_crowns = 1,
                     .spell_tower_damage = WHOLE,
                     .seats = SIDE_COUNT,
                     .king_health = WHOLE,
                     .sides = {side_terms_plain(), side_terms_plain()}};
    memcpy(defaults.id, mode->id, sizeof defaults.id);
    name_from_id(defaults.name, mode->id);
    return defaults;
}

static bool read_fixed_deck(const RulesReader *reader, const IniSection *section, Mode *mode) {
    const IniEntry *entry = ini_find(section, "deck");
    if (entry == NULL) {
        return fault_at(reader->faults, ini_place(section, "deal"), "a fixed deal needs 'deck'");
    }
    int32_t count = 0;
    if (!read_references(reader->rules, entry,
                         (ReferenceList){SECTION_CARD, mode->deck, &count, MAX_DECK},
                         reader->faults)) {
        return false;
    }
    int32_t champions = 0;
    for (int32_t i = 0; i < count; i++) {
        const Card *card = &reader->rules->cards[mode->deck[i]];
        champions += card_is_champion(card);
        if (champions > 1) {
            return fault_at(reader->faults, entry->place, "a deck holds at most one champion");
        }
        if (!mode_has_card(mode, card)) {
            return fault_at(reader->faults, entry->place, "%s is not in the set %s", card->id,
                            mode->set);
        }
    }
    return count == mode->deck_size ||
           fault_at(reader->faults, entry->place, "deck has %d cards and deck_size is %d", count,
                    mode->deck_size);
}

static void check_set(const RulesReader *reader, const IniSection *section, const Mode *mode) {
    int32_t count = 0;
    int32_t champions = 0;
    for (int32_t i = 0; i < reader->rules->card_count; i++) {
        const Card *card = &reader->rules->cards[i];
        *(card_is_champion(card) ? &champions : &count) += mode_has_card(mode, card);
    }
    count += min_i32(champions, 1);
    // No card is offered twice in a draft, or a deck could end up with two of it.
    const int32_t needed = mode->deck_size * (mode->deal == DEAL_DRAFT ? SIDE_COUNT : 1);
    if (count < needed) {
        fault_at(reader->faults, ini_place(section, "set"),
                 "mode %s needs %d cards of the set %s, and there are %d%s", mode->id, needed,
                 mode->set, count, champions > 1 ? ", counting one champion" : "");
    }
}

static void check_mode(const IniSection *section, const Mode *mode, Faults *faults) {
    const bool draft = mode->deal == DEAL_DRAFT;
    const Requirement requirements[] = {
        {mode->seats % SIDE_COUNT != 0, "seats", "a mode has 2 or 4 seats"},
        {mode->hand_size > mode->deck_size, "hand_size", "hand_size is more than deck_size"},
        {draft && mode->deck_size % 2 != 0, "deck_size", "a draft needs an even deck_size"},
        {draft && mode->draft_time == 0, "deal", "a draft needs a draft_time above 0"},
        {mode->elixir_start > mode->elixir_cap, "elixir_start",
         "elixir_start is more than elixir_cap"},
        {mode->crumble > 0 && mode->overtime == 0, "crumble", "crumble needs an overtime above 0"},
        {mode->time + mode->overtime == 0, "time", "a mode needs a time or an overtime above 0"},
        {mode->draft_time + mode->time + mode->overtime > MAX_MATCH_TICKS, "time",
         "draft_time, time and overtime come to more than an hour"},
    };
    check_requirements(section, requirements, COUNT_OF(requirements), faults);
}

// An arena's checks hold for a side's own towers only if they cover the same cells.
static void check_own_towers(const RulesReader *reader, const IniSection *section, const Mode *mode,
                             Side side) {
    const Rules *rules = reader->rules;
    for (int32_t i = 0; i < mode->arena_count; i++) {
        const Arena *arena = &rules->arenas[mode->arenas[i]];
        for (const TowerSite *site = arena->towers; site < arena->towers + arena->tower_count;
             site++) {
            const UnitKind *own = &rules->units[mode_tower_kind(rules, mode, side, site)];
            if (own->size != rules->units[site->unit].size) {
                fault_at(reader->faults, ini_place(section, side == SIDE_BLUE ? "blue" : "red"),
                         "%s has size %d, and the tower that it replaces in %s has size %d",
                         own->id, own->size, arena->id, rules->units[site->unit].size);
                return;
            }
        }
    }
}

void mode_read(RulesReader *reader, const IniSection *section, int32_t index) {
    Mode *mode = &reader->rules->modes[index];
    *mode = mode_defaults(mode);
    if (ini_read_fields(section, fields, COUNT_OF(fields), mode, reader, reader->faults) &&
        (mode->deal != DEAL_FIXED || read_fixed_deck(reader, section, mode))) {
        check_mode(section, mode, reader->faults);
        check_set(reader, section, mode);
        check_own_towers(reader, section, mode, SIDE_BLUE);
        check_own_towers(reader, section, mode, SIDE_RED);
    }
}

static void write_references(const Rules *rules, const char *key, SectionType type,
                             const int32_t *indices, int32_t count, Text *text) {
    text_add(text, key);
    for (int32_t i = 0; i < count; i++) {
        text_add(text, i == 0 ? " = " : ", ");
        text_add(text, section_id(rules, type, indices[i]));
    }
    text_add(text, "\n");
}

void mode_write(const Rules *rules, int32_t index, Text *text) {
    const Mode *mode = &rules->modes[index];
    const Mode defaults = mode_defaults(mode);
    ini_write_fields(fields, COUNT_OF(fields), mode, &defaults, text);
    write_references(rules, "arenas", SECTION_ARENA, mode->arenas, mode->arena_count, text);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (mode->sides[side].id[0] != '\0') {
            ini_write(text, side == SIDE_BLUE ? "blue" : "red", mode->sides[side].id);
        }
    }
    if (mode->deal == DEAL_FIXED) {
        write_references(rules, "deck", SECTION_CARD, mode->deck, mode->deck_size, text);
    }
    for (int32_t i = 0; i < mode->elixir_phase_count; i++) {
        const ElixirPhase *phase = &mode->elixir_phases[i];
        text_format(text, "%s%s %s", i == 0 ? "elixir = " : ", ", ini_seconds(phase->from).text,
                    decimal_of(phase->period_ms).text);
    }
    text_add(text, "\n");
}
