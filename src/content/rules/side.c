#include <string.h>

#include "reader.h"

static bool read_tower(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    int32_t *kind = value;
    const TowerRole role = strcmp(entry->key, "king") == 0 ? TOWER_KING : TOWER_PRINCESS;
    return entry->value[0] == '\0' ||
           (reference_read(reader->rules, SECTION_UNIT, entry, kind, faults) &&
            (reader->rules->units[*kind].tower == role ||
             fault_at(faults, entry->place, "this unit needs 'tower = %s'", entry->key)));
}

static bool read_wounds(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    int32_t *wounds = value;
    int32_t count = 0;
    for (IniList list = ini_list(entry); ini_next(&list, ", "); count++) {
        if (count == MAX_TOWERS) {
            return fault_at(faults, entry->place, "a side has at most %d towers", MAX_TOWERS);
        }
        if (text_equal_ignoring_case(list.item.value, "fallen")) {
            wounds[count] = TOWER_FALLEN;
        } else if (!ini_int(&list.item, 0, TOWER_FALLEN - 1, &wounds[count], faults)) {
            return false;
        }
    }
    return true;
}

static bool read_timers(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    SideTerms *terms = value;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (terms->timer_count == MAX_SIDE_TIMERS) {
            return fault_at(faults, entry->place, "a side has at most %d timers", MAX_SIDE_TIMERS);
        }
        SideTimer *timer = &terms->timers[terms->timer_count];
        IniWords words;
        if (!pair_split(&list.item, "10 hail, 25 muster", &words, faults) ||
            !ini_ticks(&words.items[0], 1, MAX_DURATION, &timer->every, faults) ||
            !reference_read(reader->rules, SECTION_EFFECT, &words.items[1], &timer->effect,
                            faults)) {
            return false;
        }
        terms->timer_count++;
    }
    return true;
}

#define KEY(member, kind) INI_KEY(#member, kind, SideTerms, member)

static const IniField fields[] = {
    {KEY(princess, FIELD_CUSTOM), .read = read_tower},
    {KEY(king, FIELD_CUSTOM), .read = read_tower},
    {KEY(wounds, FIELD_CUSTOM), .read = read_wounds},
    {KEY(extra_start, FIELD_INT), .min = -MAX_ELIXIR, .max = MAX_ELIXIR},
    {KEY(extra_cap, FIELD_INT), .min = -MAX_ELIXIR, .max = MAX_ELIXIR},
    {KEY(elixir_rate, FIELD_PERCENT), .min = 1, .max = MAX_ELIXIR_RATE},
    {KEY(goal, FIELD_INT), .max = MAX_TOWERS},
    {.key = "every", .type = FIELD_CUSTOM, .read = read_timers},
    {KEY(on_start, FIELD_CUSTOM)},
    {KEY(on_enemy_death, FIELD_CUSTOM)},
};

RuleKeys side_keys(void) {
    return (RuleKeys){fields, COUNT_OF(fields)};
}

void side_read(RulesReader *reader, const IniSection *section, int32_t index) {
    SideTerms terms = side_terms_plain();
    memcpy(terms.id, reader->rules->sides[index].id, sizeof terms.id);
    ini_read_fields(section, fields, COUNT_OF(fields), &terms, reader, reader->faults);
    terms.on_start = hook_read(reader, section, "on_start");
    terms.on_enemy_death = hook_read(reader, section, "on_enemy_death");
    reader->rules->sides[index] = terms;
}

static void write_wounds(const SideTerms *terms, Text *text) {
    int32_t count = MAX_TOWERS;
    while (count > 0 && terms->wounds[count - 1] == 0) {
        count--;
    }
    for (int32_t i = 0; i < count; i++) {
        text_add(text, i == 0 ? "wounds = " : ", ");
        if (terms->wounds[i] == TOWER_FALLEN) {
            text_add(text, "fallen");
        } else {
            text_format(text, "%d", terms->wounds[i]);
        }
    }
    text_add(text, count > 0 ? "\n" : "");
}

void side_write(const Rules *rules, int32_t index, Text *text) {
    const SideTerms *terms = &rules->sides[index];
    const SideTerms defaults = side_terms_plain();
    ini_write_fields(fields, COUNT_OF(fields), terms, &defaults, text);
    if (terms->princess != NONE) {
        ini_write(text, "princess", rules->units[terms->princess].id);
    }
    if (terms->king != NONE) {
        ini_write(text, "king", rules->units[terms->king].id);
    }
    write_wounds(terms, text);
    for (int32_t i = 0; i < terms->timer_count; i++) {
        text_format(
            text, "%s%s %s%s", i == 0 ? "every = " : "", ini_seconds(terms->timers[i].every).text,
            rules->effects[terms->timers[i].effect].id, i + 1 < terms->timer_count ? ", " : "\n");
    }
    hook_write(rules, "on_start", terms->on_start, text);
    hook_write(rules, "on_enemy_death", terms->on_enemy_death, text);
}
