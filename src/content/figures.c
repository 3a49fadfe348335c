#include "content/figures.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

static CardFigures harm_figures(const Rules *rules, int32_t effect) {
    const EffectSummary *sum = &rules->effects[effect].summary;
    return (CardFigures){.unit = NONE,
                         .damage = sum->damage,
                         .splash = sum->splash,
                         .hits_many = sum->damaged != 0,
                         .hits = sum->damaged};
}

static CardFigures unit_figures(const Rules *rules, int32_t index, int32_t count) {
    const UnitKind *unit = &rules->units[index];
    CardFigures figures = {0};
    if (unit->on_attack != NONE) {
        figures = harm_figures(rules, unit->on_attack);
        figures.hits = unit->targets;
        if (effect_find(rules, unit->on_attack, STEP_VANISH) == NULL) {
            figures.damage_per_second =
                divide_rounded(figures.damage * TICKS_PER_SECOND, unit->hit_every);
        }
    }
    figures.unit = index;
    figures.count = count;
    figures.health = unit->health;
    return figures;
}

CardFigures card_figures(const Rules *rules, int32_t card) {
    const Card *played = &rules->cards[card];
    if (played->unit != NONE) {
        return unit_figures(rules, played->unit, played->member_count);
    }
    const EffectSummary *cast = &rules->effects[played->on_cast].summary;
    const Step *spawn = effect_find(rules, played->on_cast, STEP_SPAWN);
    return spawn != NULL && cast->damage == 0 ? unit_figures(rules, spawn->subject, cast->spawned)
                                              : harm_figures(rules, played->on_cast);
}

const char *card_kind_name(CardKind kind) {
    static const char *const names[] = {"troop", "building", "spell"};
    return names[kind];
}

const char *reach_name(Reach reach) {
    static const char *const names[] = {"nothing",       "ground troops", "air",
                                        "all troops",    "buildings",     "ground",
                                        "air+buildings", "ground+air"};
    return names[reach];
}

typedef struct {
    FigureLine *lines;
    int32_t count;
} Sheet;

static void add(Sheet *sheet, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

static void add(Sheet *sheet, const char *label, const char *format, ...) {
    if (sheet->count < MAX_FIGURE_LINES) {
        FigureLine *line = &sheet->lines[sheet->count++];
        (void)snprintf(line->label, sizeof line->label, "%s", label);
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(line->value, sizeof line->value, format, arguments);
        va_end(arguments);
    }
}

static Decimal figure_seconds(Ticks ticks) {
    return decimal_of(divide_rounded(ticks * 10, TICKS_PER_SECOND) * 100);
}

static void add_seconds(Sheet *sheet, const char *label, Ticks ticks) {
    add(sheet, label, "%s s", figure_seconds(min_i32(ticks, MAX_MATCH_TICKS)).text);
}

static void add_argument(Sheet *sheet, const StepArgument *argument, int32_t value) {
    if (argument->type == ARGUMENT_TICKS) {
        add_seconds(sheet, argument->figure, value);
    } else if (argument->type == ARGUMENT_DECIMAL) {
        add(sheet, argument->figure, "%s", decimal_of(value).text);
    } else {
        add(sheet, argument->figure, "%d%s", value, argument->type == ARGUMENT_PERCENT ? "%" : "");
    }
}

static void add_effect(Sheet *sheet, const Rules *rules, int32_t effect) {
    for (int32_t i = 0; effect != NONE && i < rules->effects[effect].step_count; i++) {
        const Step *step = &rules->effects[effect].steps[i];
        if (step->kind == STEP_PULSE) {
            add_seconds(sheet, "Lasts", step->time * step->count);
        }
        for (int32_t n = 0; n < step_argument_count(step->kind); n++) {
            const StepArgument *argument = &step_type(step->kind)->arguments[n];
            if (argument->figure != NULL) {
                add_argument(sheet, argument, step_value(step, argument));
            }
        }
    }
}

static void add_damage(Sheet *sheet, const char *label, const Rules *rules, int32_t effect) {
    if (effect != NONE && rules->effects[effect].summary.damage > 0) {
        add(sheet, label, "%d", rules->effects[effect].summary.damage);
    }
}

// Named after the step that makes it special.
static void add_special(Sheet *sheet, const Rules *rules, const UnitKind *unit) {
    static const struct {
        StepKind kind;
        const char *range, *damage;
    } names[] = {{STEP_DASH, "Dashes", "Dash hit"},
                 {STEP_LEAP, "Leaps", "Leap hit"},
                 {STEP_REEL, "Hooks", "Hook hit"},
                 {STEP_DAMAGE, "Special", "Special hit"}};
    int32_t i = 0;
    while (i + 1 < COUNT_OF(names) && effect_find(rules, unit->on_special, names[i].kind) == NULL) {
        i++;
    }
    add(sheet, names[i].range, "%s-%s", decimal_of(unit->special_min_range).text,
        decimal_of(unit->special_range).text);
    add_damage(sheet, names[i].damage, rules, unit->on_special);
}

static void add_ability(Sheet *sheet, const Rules *rules, const Card *card) {
    add(sheet, "Ability cost", "%d", card->ability_cost);
    add_seconds(sheet, "Cooldown", card->ability_cooldown);
    add_damage(sheet, "Ability hit", rules, card->on_ability);
    add_effect(sheet, rules, card->on_ability);
}

static void add_attack(Sheet *sheet, const UnitKind *unit) {
    add_seconds(sheet, "Reload", unit->hit_every);
    if (unit->min_range > 0) {
        add(sheet, "Range", "%s-%s", decimal_of(unit->min_range).text,
            decimal_of(unit->range).text);
    } else {
        add(sheet, "Range", "%s", unit->range < CELL ? "melee" : decimal_of(unit->range).text);
    }
    if (unit->charge_after > 0) {
        add(sheet, "Charge hit", "x%s", decimal_of(unit->charge_damage * 10).text);
    }
    if (unit->ramp_count > 0) {
        add(sheet, "Ramps to", "x%s",
            decimal_of(unit->ramp[unit->ramp_count - 1].damage * 10).text);
    }
}

static void add_unit(Sheet *sheet, const Rules *rules, const UnitKind *unit) {
    if (unit->on_attack != NONE) {
        add_attack(sheet, unit);
    }
    if (unit->body != BODY_BUILDING) {
        add(sheet, unit->body == BODY_AIR ? "Flies at" : "Speed", "%s",
            decimal_of(unit->speed).text);
    }
    if (unit->lifetime > 0) {
        add_seconds(sheet, "Lifetime", unit->lifetime);
    }
    if (unit->armour > 0) {
        add(sheet, "Armour", "%d", unit->armour);
    }
    if (unit->shield > 0) {
        add(sheet, "Shield", "%d", unit->shield);
    }
    if (unit->deploy_time > 2 * TICKS_PER_SECOND) {
        add_seconds(sheet, "Sets up in", unit->deploy_time);
    }
    if (unit->fades_after > 0) {
        add_seconds(sheet, "Fades in", unit->fades_after);
    }
    if (unit->gather_limit > 0) {
        add(sheet, "Souls", "to %d", unit->gather_limit);
    }
    add_effect(sheet, rules, unit->on_attack);
    if (unit->on_special != NONE) {
        add_special(sheet, rules, unit);
    }
    add_damage(sheet, "Landing hit", rules, unit->on_deploy);
    add_effect(sheet, rules, unit->on_deploy);
    add_effect(sheet, rules, unit->on_timer);
    if (unit->on_timer != NONE) {
        add_seconds(sheet, "Every", unit->timer);
    }
    add_damage(sheet, "Death blast", rules, unit->on_death);
    const Step *remains = effect_find(rules, unit->on_death, STEP_SPAWN);
    if (remains != NULL) {
        add(sheet, "Death spawn", "%d", remains->count);
    }
}

int32_t card_figure_lines(const Rules *rules, int32_t card, FigureLine lines[MAX_FIGURE_LINES]) {
    const CardFigures figures = card_figures(rules, card);
    Sheet sheet = {.lines = lines};
    if (figures.count > 1) {
        add(&sheet, "Count", "%d", figures.count);
    }
    if (figures.health > 0) {
        add(&sheet, "Health", "%d", figures.health);
    }
    if (figures.damage > 0) {
        add(&sheet, "Damage", "%d", figures.damage);
        add(&sheet, "Hits", "%s", reach_name(figures.hits));
        if (figures.damage_per_second > 0) {
            add(&sheet, "DPS", "%d", figures.damage_per_second);
        }
    }
    if (figures.splash > 0) {
        add(&sheet, "Radius", "%s", decimal_of(figures.splash).text);
    }
    const Card *played = &rules->cards[card];
    if (figures.unit == NONE) {
        add_effect(&sheet, rules, played->on_cast);
    } else {
        add_unit(&sheet, rules, &rules->units[figures.unit]);
    }
    if (figures.unit != NONE && effect_find(rules, played->on_cast, STEP_PULSE) != NULL) {
        const EffectSummary *cast = &rules->effects[played->on_cast].summary;
        add(&sheet, "Spread", "%s", decimal_of(cast->splash).text);
        add_seconds(&sheet, "Lasts", cast->lasts);
    }
    if (card_is_champion(played)) {
        add_ability(&sheet, rules, played);
    }
    if (played->echoes) {
        add(&sheet, "Costs", "last + %d", played->cost);
    }
    return sheet.count;
}
