// A card's figures in words.
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "content/figures.h"

enum {
    USUAL_DEPLOY_TIME = 2 * TICKS_PER_SECOND // or less, which is not worth a line
};

typedef struct {
    const Rules *rules;
    FigureLine *lines;
    int32_t count;
} Sheet;

static void add(Sheet *sheet, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

static void add(Sheet *sheet, const char *label, const char *format, ...) {
    if (sheet->count < MAX_FIGURE_LINES) {
        FigureLine *line = &sheet->lines[sheet->count++];
        (void)snprintf(line->label, sizeof line->label, "%s", label);
        line->heading = false;
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(line->value, sizeof line->value, format, arguments);
        va_end(arguments);
    }
}

// To a hundredth.
static Decimal seconds_of(Ticks ticks) {
    return decimal_of(divide_rounded(min_i32(ticks, MAX_MATCH_TICKS) * 100, TICKS_PER_SECOND) * 10);
}

static void add_seconds(Sheet *sheet, const char *label, Ticks ticks) {
    add(sheet, label, "%s s", seconds_of(ticks).text);
}

static void add_distance(Sheet *sheet, const char *label, Distance distance) {
    add(sheet, label, "%s", decimal_of(distance).text);
}

static void add_number(Sheet *sheet, const char *label, int32_t number) {
    if (number > 0) {
        add(sheet, label, "%d", number);
    }
}

// `label` is for a circle.
static void add_zone(Sheet *sheet, const char *label, const Step *zone) {
    if (zone->kind == STEP_ROLL) {
        add_distance(sheet, "Width", zone->size.x);
    } else if (zone->size.x > 0) {
        add(sheet, "Area", "%sx%s", decimal_of(zone->size.x).text, decimal_of(zone->size.y).text);
    } else {
        add_distance(sheet, label, zone->distance);
    }
}

// The ground that an attack or a cast covers.
static void add_splash(Sheet *sheet, const char *label, int32_t effect) {
    const Step *roll = effect_find(sheet->rules, effect, STEP_ROLL);
    const Step *zone = roll != NULL ? roll : effect_find(sheet->rules, effect, STEP_AREA);
    if (zone != NULL) {
        add_zone(sheet, label, zone);
    }
}

// A status that each pulse renews lasts as long as the pulses do.
static void add_argument(Sheet *sheet, const Step *step, const StepArgument *argument,
                         bool renewed) {
    const int32_t value = step_value(step, argument);
    const char *unit = argument->type == ARGUMENT_PERCENT ? "%" : "";
    if (argument->type == ARGUMENT_TICKS) {
        add_seconds(sheet, argument->figure, value);
    } else if (argument->type == ARGUMENT_DECIMAL) {
        add_distance(sheet, argument->figure, value);
    } else if (step_type(step->kind)->role != STEP_REPEATS && step->time > 0 && !renewed) {
        add(sheet, argument->figure, "%d%s, %s s", value, unit, seconds_of(step->time).text);
    } else if (step->kind != STEP_CHAIN || value > 1) {
        add(sheet, argument->figure, "%d%s", value, unit);
    }
}

// With `zones`, each area follows what is done in it.
static void add_steps(Sheet *sheet, int32_t index, bool zones) {
    const Effect *effect = index != NONE ? &sheet->rules->effects[index] : NULL;
    const Step *area = NULL;
    for (int32_t i = 0; effect != NULL && i < effect->step_count; i++) {
        const Step *step = &effect->steps[i];
        area = step->kind == STEP_AREA ? step : area;
        if (step->kind == STEP_PULSE) {
            add_seconds(sheet, "Lasts", step->time * step->count);
        } else if (step->kind == STEP_RAISE) {
            add(sheet, "Raises", "1 a soul");
            add_number(sheet, "And", step->count);
        }
        for (int32_t n = 0; n < step_argument_count(step->kind); n++) {
            const StepArgument *argument = &step_type(step->kind)->arguments[n];
            if (argument->figure != NULL) {
                add_argument(sheet, step, argument, effect->summary.pulses);
            }
        }
        if (zones && area != NULL && (i + 1 == effect->step_count || step[1].kind == STEP_AREA)) {
            add_zone(sheet, "Within", area);
        }
    }
}

static void add_damage(Sheet *sheet, const char *label, int32_t effect) {
    add_number(sheet, label, effect == NONE ? 0 : sheet->rules->effects[effect].summary.damage);
}

// Named after the step that makes it special.
static void add_special(Sheet *sheet, const UnitKind *unit) {
    static const struct {
        StepKind kind;
        const char *range, *damage;
    } names[] = {{STEP_DASH, "Dash range", "Dash hit"},
                 {STEP_LEAP, "Leap range", "Leap hit"},
                 {STEP_REEL, "Hook range", "Hook hit"},
                 {STEP_DAMAGE, "Special range", "Special hit"}};
    int32_t i = 0;
    while (i + 1 < COUNT_OF(names) &&
           effect_find(sheet->rules, unit->on_special, names[i].kind) == NULL) {
        i++;
    }
    add(sheet, names[i].range, "%s-%s", decimal_of(unit->special_min_range).text,
        decimal_of(unit->special_range).text);
    add_damage(sheet, names[i].damage, unit->on_special);
    add_steps(sheet, unit->on_special, false);
}

static void add_attack(Sheet *sheet, const UnitKind *unit) {
    if (effect_find(sheet->rules, unit->on_attack, STEP_VANISH) == NULL) {
        add_seconds(sheet, "Reload", unit->hit_every);
    }
    if (unit->min_range > 0) {
        add(sheet, "Range", "%s-%s", decimal_of(unit->min_range).text,
            decimal_of(unit->range).text);
    } else {
        add(sheet, "Range", "%s", unit->range < CELL ? "melee" : decimal_of(unit->range).text);
    }
    add_splash(sheet, "Radius", unit->on_attack);
    if (unit->charge_after > 0) {
        add(sheet, "Charge hit", "x%s", decimal_of(unit->charge_damage * 10).text);
    }
    if (unit->ramp_count > 0) {
        add(sheet, "Ramps to", "x%s",
            decimal_of(unit->ramp[unit->ramp_count - 1].damage * 10).text);
    }
    add_steps(sheet, unit->on_attack, false);
}

static void add_body(Sheet *sheet, const UnitKind *unit) {
    if (unit->body != BODY_BUILDING) {
        add_distance(sheet, unit->body == BODY_AIR ? "Flies at" : "Speed", unit->speed);
    }
    if (unit->lifetime > 0) {
        add_seconds(sheet, "Lifetime", unit->lifetime);
    }
    add_number(sheet, "Armour", unit->armour);
    add_number(sheet, "Shield", unit->shield);
    if (unit->deploy_time > USUAL_DEPLOY_TIME) {
        add_seconds(sheet, "Sets up in", unit->deploy_time);
    }
    if (unit->fades_after > 0) {
        add_seconds(sheet, "Fades in", unit->fades_after);
    }
    if (unit->gather_limit > 0) {
        add(sheet, "Souls", "up to %d", unit->gather_limit);
        add_distance(sheet, "Soul range", unit->gather_range);
    }
}

// The effects with a name that a hook launches.
static void add_named(Sheet *sheet, int32_t hook, const char *when) {
    const Effect *effect = hook != NONE ? &sheet->rules->effects[hook] : NULL;
    for (int32_t i = 0; effect != NULL && i < effect->step_count; i++) {
        const Step *step = &effect->steps[i];
        if (step->kind == STEP_LAUNCH && sheet->rules->effects[step->subject].name[0] != '\0') {
            add(sheet, sheet->rules->effects[step->subject].name, "%s", when);
        }
    }
}

static void add_extras(Sheet *sheet, const Card *card, const UnitKind *unit) {
    add_named(sheet, card->on_play, "on play");
    add_named(sheet, card->on_cast, "on hit");
    add_named(sheet, card->on_kill, "on kill");
    if (unit != NULL) {
        add_named(sheet, unit->on_deploy, "on landing");
        add_named(sheet, unit->on_attack, "on hit");
        add_named(sheet, unit->on_kill, "on kill");
        add_named(sheet, unit->on_death, "on death");
    }
}

static void add_unit(Sheet *sheet, const UnitKind *unit) {
    if (unit->on_attack != NONE) {
        add_attack(sheet, unit);
    }
    add_body(sheet, unit);
    add_damage(sheet, "Landing hit", unit->on_deploy);
    add_steps(sheet, unit->on_deploy, false);
    if (unit->on_special != NONE) {
        add_special(sheet, unit);
    }
    add_damage(sheet, "Aura hit", unit->on_timer);
    add_steps(sheet, unit->on_timer, true);
    if (unit->on_timer != NONE) {
        add_seconds(sheet, "Every", unit->timer);
    }
    add_damage(sheet, "Death blast", unit->on_death);
    add_number(sheet, "Death spawn",
               unit->on_death == NONE ? 0 : sheet->rules->effects[unit->on_death].summary.spawned);
}

static void add_ability(Sheet *sheet, const Card *card) {
    const int32_t heading = sheet->count;
    add(sheet, card->ability_name, "costs %d", card->ability_cost);
    if (heading < sheet->count) {
        sheet->lines[heading].heading = true;
    }
    add_seconds(sheet, "Cooldown", card->ability_cooldown);
    add_damage(sheet, "Each hit", card->on_ability);
    add_steps(sheet, card->on_ability, true);
}

static void add_harm(Sheet *sheet, const CardFigures *figures, int32_t effect) {
    const int32_t on_towers = sheet->rules->effects[effect].summary.tower_damage;
    add(sheet, "Damage", "%d", figures->damage);
    add(sheet, "Hits", "%s", reach_name(figures->hits));
    add_number(sheet, "DPS", figures->damage_per_second);
    if (on_towers != figures->damage) {
        add(sheet, "On towers", "%d", on_towers);
    }
}

int32_t card_figure_lines(const Rules *rules, int32_t card, FigureLine lines[MAX_FIGURE_LINES]) {
    const Card *played = &rules->cards[card];
    const CardFigures figures = card_figures(rules, card);
    const bool has_unit = figures.unit != NONE;
    Sheet sheet = {.rules = rules, .lines = lines};
    if (figures.count > 1) {
        add_number(&sheet, "Count", figures.count);
    }
    add_number(&sheet, "Health", figures.health);
    if (figures.damage > 0) {
        add_harm(&sheet, &figures,
                 has_unit ? rules->units[figures.unit].on_attack : played->on_cast);
    }
    if (!has_unit) {
        add_splash(&sheet, "Radius", played->on_cast);
        add_steps(&sheet, played->on_cast, false);
    } else {
        add_unit(&sheet, &rules->units[figures.unit]);
        add_splash(&sheet, "Spread", played->on_cast);
    }
    if (has_unit && effect_find(rules, played->on_cast, STEP_PULSE) != NULL) {
        add_seconds(&sheet, "Lasts", rules->effects[played->on_cast].summary.lasts);
    }
    add_extras(&sheet, played, has_unit ? &rules->units[figures.unit] : NULL);
    if (card_is_champion(played)) {
        add_ability(&sheet, played);
    }
    if (played->echoes) {
        add(&sheet, "Costs", "last card + %d", played->cost);
    }
    return sheet.count;
}
