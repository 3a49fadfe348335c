// Units in words.
#include "content/rules_text.h"
#include "internal.h"

#define COLD COLOUR_RGB(0x9BE8FF)

int32_t unit_own_card(const Rules *rules, const Unit *unit) {
    return unit->card != NONE && rules->cards[unit->card].unit == unit->kind ? unit->card : NONE;
}

Message kind_title(const UnitKind *kind) {
    Message title = {0};
    _Static_assert(sizeof title.text >= TITLE_SIZE, "a message holds a name");
    name_from_id(title.text, unit_look(kind));
    return title;
}

Message unit_title(const Rules *rules, const Unit *unit) {
    const int32_t card = unit_own_card(rules, unit);
    return card != NONE ? message_of("%s", rules->cards[card].name)
                        : kind_title(&rules->units[unit->kind]);
}

Condition unit_condition(const Stage *stage, const Unit *unit) {
    const UnitKind *kind = &stage->rules->units[unit->kind];
    const Ticks tick = stage->state->tick;
    const struct {
        const char *word;
        Colour colour;
        bool holds;
    } conditions[] = {
        {"frozen", COLD, unit_has_status(unit, STATUS_FROZEN, tick)},
        {"stunned", THEME_GOLD, unit_has_status(unit, STATUS_STUNNED, tick)},
        {"digging", THEME_WARNING, unit->activity == ACTIVITY_BURROWING},
        {"landing", THEME_MUTED, unit->activity == ACTIVITY_DEPLOYING},
        {"asleep", THEME_MUTED, unit->activity == ACTIVITY_ASLEEP},
        {"dashing", THEME_WARNING, unit->activity == ACTIVITY_DASHING},
        {"leaping", THEME_WARNING, unit->activity == ACTIVITY_LEAPING},
        {"hooked", THEME_WARNING, unit->activity == ACTIVITY_DRAGGED},
        {"hidden", THEME_MUTED, unit->cover == COVER_UNDERGROUND},
        {"cloaked", THEME_MUTED, unit_has_status(unit, STATUS_CLOAKED, tick)},
        {"taunted", THEME_WARNING, unit_has_status(unit, STATUS_TAUNTED, tick)},
        {"slowed", COLD, unit_has_status(unit, STATUS_SLOWED, tick)},
        {"frenzied", THEME_ELIXIR, unit_has_status(unit, STATUS_FRENZIED, tick)},
        {"hasted", THEME_ELIXIR, unit_has_status(unit, STATUS_HASTED, tick)},
        {"charging", THEME_WARNING, unit_is_charging(unit, kind)},
        {"shielded", THEME_TEXT, unit_has_status(unit, STATUS_SHIELDED, tick)},
        {"copy", THEME_MUTED, unit->copy_health > 0},
        {"air", THEME_MUTED, kind->body == BODY_AIR},
    };
    for (int32_t i = 0; i < COUNT_OF(conditions); i++) {
        if (conditions[i].holds) {
            return (Condition){i, conditions[i].word, conditions[i].colour};
        }
    }
    return (Condition){COUNT_OF(conditions), "", THEME_MUTED};
}
