#include <string.h>

#include "reader.h"

static bool read_unit(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    return entry->value[0] == '\0' ||
           reference_read(reader->rules, SECTION_UNIT, entry, value, faults);
}

static bool read_formation(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Card *card = value;
    int32_t count = 0;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (count == MAX_FORMATION) {
            return fault_at(faults, entry->place, "a formation has at most %d members",
                            MAX_FORMATION);
        }
        Cell *cell = &card->formation[count++];
        IniWords words;
        if (!pair_split(&list.item, "0 0, -1 1", &words, faults) ||
            !ini_int(&words.items[0], -MAX_FORMATION_OFFSET, MAX_FORMATION_OFFSET, &cell->x,
                     faults) ||
            !ini_int(&words.items[1], -MAX_FORMATION_OFFSET, MAX_FORMATION_OFFSET, &cell->y,
                     faults)) {
            return false;
        }
    }
    card->member_count = max_i32(count, 1);
    return true;
}

static const char *const placements[] = {"own_half", "anywhere", NULL};

static const IniField fields[] = {
    {INI_KEY("name", FIELD_TEXT, Card, name), .max = TITLE_SIZE},
    {INI_KEY("about", FIELD_TEXT, Card, about), .max = ABOUT_SIZE},
    {INI_KEY("set", FIELD_ID, Card, set), .max = ID_SIZE},
    {INI_KEY("cost", FIELD_INT, Card, cost), .max = MAX_ELIXIR, .required = true},
    {INI_KEY("place", FIELD_WORD, Card, placement), .words = placements},
    {INI_KEY("unit", FIELD_CUSTOM, Card, unit), .read = read_unit},
    {.key = "formation", .type = FIELD_CUSTOM, .read = read_formation},
    {.key = "on_cast", .type = FIELD_CUSTOM},
    {INI_KEY("ability_name", FIELD_TEXT, Card, ability_name), .max = TITLE_SIZE},
    {INI_KEY("ability_cost", FIELD_INT, Card, ability_cost), .max = MAX_ELIXIR},
    {INI_KEY("ability_cooldown", FIELD_TICKS, Card, ability_cooldown), .min = 1,
     .max = MAX_DURATION},
    {.key = "on_ability", .type = FIELD_CUSTOM},
    {.key = "on_play", .type = FIELD_CUSTOM},
    {.key = "on_kill", .type = FIELD_CUSTOM},
    {INI_KEY("looks", FIELD_ID, Card, looks), .max = ID_SIZE},
};

RuleKeys card_keys(void) {
    return (RuleKeys){fields, COUNT_OF(fields)};
}

// Stored logs leave these out, so they never change.
static Card card_defaults(const Card *card) {
    Card defaults = {
        .set = "royale",
        .placement = card->on_cast == NONE ? PLACE_OWN_HALF : PLACE_ANYWHERE,
        .unit = NONE,
        .member_count = 1,
        .on_cast = card->on_cast,
        .on_ability = card->on_ability,
        .on_play = card->on_play,
        .on_kill = card->on_kill,
        .ability_name = "Ability",
        .ability_cooldown = 10 * TICKS_PER_SECOND,
    };
    memcpy(defaults.id, card->id, sizeof defaults.id);
    name_from_id(defaults.name, card->id);
    return defaults;
}

static bool has_formation(const Card *card) {
    return card->member_count > 1 || card->formation[0].x != 0 || card->formation[0].y != 0;
}

static void check_card(const RulesReader *reader, const IniSection *section, const Card *card) {
    if ((card->unit == NONE) == (card->on_cast == NONE)) {
        fault_at(reader->faults, section->place, "card %s needs either 'unit' or 'on_cast'",
                 card->id);
        return;
    }
    const UnitKind *unit = card->unit == NONE ? NULL : &reader->rules->units[card->unit];
    if (unit != NULL && unit->tower != TOWER_NONE) {
        fault_at(reader->faults, ini_place(section, "unit"), "a card cannot place a tower");
    } else if ((unit == NULL || unit->body == BODY_BUILDING) && has_formation(card)) {
        fault_at(reader->faults, ini_place(section, "formation"), "only troops have a formation");
    } else if (card_is_champion(card) &&
               (unit == NULL || unit->body == BODY_BUILDING || card->member_count > 1)) {
        fault_at(reader->faults, ini_place(section, "on_ability"),
                 "only a card of one troop can have an ability");
    }
}

void card_read(RulesReader *reader, const IniSection *section, int32_t index) {
    Card *card = &reader->rules->cards[index];
    card->on_cast = hook_read(reader, section, "on_cast");
    card->on_ability = hook_read(reader, section, "on_ability");
    card->on_play = hook_read(reader, section, "on_play");
    card->on_kill = hook_read(reader, section, "on_kill");
    *card = card_defaults(card);
    if (ini_read_fields(section, fields, COUNT_OF(fields), card, reader, reader->faults)) {
        check_card(reader, section, card);
    }
}

void card_write(const Rules *rules, int32_t index, Text *text) {
    const Card *card = &rules->cards[index];
    const Card defaults = card_defaults(card);
    ini_write_fields(fields, COUNT_OF(fields), card, &defaults, text);
    if (card->unit != NONE) {
        ini_write(text, "unit", rules->units[card->unit].id);
    }
    for (int32_t i = 0; has_formation(card) && i < card->member_count; i++) {
        text_format(text, "%s%d %d%s", i == 0 ? "formation = " : "", card->formation[i].x,
                    card->formation[i].y, i + 1 < card->member_count ? ", " : "\n");
    }
    hook_write(rules, "on_cast", card->on_cast, text);
    hook_write(rules, "on_ability", card->on_ability, text);
    hook_write(rules, "on_play", card->on_play, text);
    hook_write(rules, "on_kill", card->on_kill, text);
}
