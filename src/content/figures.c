#include "content/figures.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

static int32_t capped(int64_t amount) {
    enum {
        CAP = 9999999
    };
    return amount < CAP ? (int32_t)amount : CAP;
}

// Rules have no cycles, so the recursion ends.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_harm(const Rules *rules, int32_t index, int32_t repeats, CardFigures *figures) {
    const Effect *effect = &rules->effects[index];
    const Step *selection = NULL;
    for (const Step *step = effect->steps; step < effect->steps + effect->step_count; step++) {
        if (step->kind == STEP_PULSE) {
            repeats = capped((int64_t)repeats * step->count);
        } else if (step->kind == STEP_AREA || step->kind == STEP_CHAIN || step->kind == STEP_ROLL) {
            selection = step;
            if (step->kind != STEP_CHAIN) {
                const Distance radius = step->size.x > 0 ? step->size.x / 2 : step->distance;
                figures->splash = max_i32(figures->splash, radius);
            }
        } else if (step->kind == STEP_LAUNCH) {
            add_harm(rules, step->subject, repeats, figures);
        } else if (step->kind == STEP_DAMAGE) {
            figures->damage = capped(figures->damage + (int64_t)step->amount * repeats);
            if (selection != NULL) {
                figures->hits_many = true;
                figures->hits = (Reach)((uint32_t)figures->hits | (uint32_t)selection->reach);
            }
        }
    }
}

static const Step *find_step(const Rules *rules, int32_t effect, StepKind kind) {
    for (int32_t i = 0; effect != NONE && i < rules->effects[effect].step_count; i++) {
        if (rules->effects[effect].steps[i].kind == kind) {
            return &rules->effects[effect].steps[i];
        }
    }
    return NULL;
}

static CardFigures unit_figures(const Rules *rules, int32_t index, int32_t count) {
    const UnitKind *unit = &rules->units[index];
    CardFigures figures = {.unit = index, .count = count, .health = unit->health};
    if (unit->on_attack != NONE) {
        add_harm(rules, unit->on_attack, 1, &figures);
        figures.hits = unit->targets;
        if (find_step(rules, unit->on_attack, STEP_VANISH) == NULL) {
            figures.damage_per_second =
                divide_rounded(figures.damage * TICKS_PER_SECOND, unit->hit_every);
        }
    }
    return figures;
}

CardFigures card_figures(const Rules *rules, int32_t card) {
    const Card *played = &rules->cards[card];
    if (played->unit != NONE) {
        return unit_figures(rules, played->unit, played->member_count);
    }
    CardFigures figures = {.unit = NONE};
    add_harm(rules, played->on_cast, 1, &figures);
    const Step *spawn = find_step(rules, played->on_cast, STEP_SPAWN);
    return spawn != NULL && figures.damage == 0 ? unit_figures(rules, spawn->subject, spawn->count)
                                                : figures;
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

static void add_step(Sheet *sheet, const Step *step) {
    const Decimal time = figure_seconds(step->time);
    switch (step->kind) {
    case STEP_PULSE:
        add(sheet, "Lasts", "%s s",
            figure_seconds(min_i32(step->time * step->count, MAX_MATCH_TICKS)).text);
        break;
    case STEP_ROLL:
        add(sheet, "Rolls", "%s", decimal_of(step->distance).text);
        break;
    case STEP_CHAIN:
        add(sheet, "Chains", "%d", step->count);
        break;
    case STEP_STUN:
    case STEP_FREEZE:
        add(sheet, step->kind == STEP_STUN ? "Stuns" : "Freezes", "%s s", time.text);
        break;
    case STEP_SLOW:
    case STEP_HASTE:
        add(sheet, step->kind == STEP_SLOW ? "Slows" : "Hastes", "%d%%", step->percent);
        break;
    case STEP_HEAL:
    case STEP_SHIELD:
        add(sheet, step->kind == STEP_HEAL ? "Heals" : "Shields", "%d", step->amount);
        break;
    case STEP_PUSH:
    case STEP_PULL:
        add(sheet, step->kind == STEP_PUSH ? "Pushes" : "Pulls", "%s",
            decimal_of(step->distance).text);
        break;
    case STEP_SPAWN:
        add(sheet, "Spawns", "%d", step->count);
        break;
    case STEP_ELIXIR:
        add(sheet, "Yields", "%s", decimal_of(step->amount).text);
        break;
    default:
        break;
    }
}

static void add_effect(Sheet *sheet, const Rules *rules, int32_t effect) {
    for (int32_t i = 0; effect != NONE && i < rules->effects[effect].step_count; i++) {
        add_step(sheet, &rules->effects[effect].steps[i]);
    }
}

static void add_attack(Sheet *sheet, const UnitKind *unit) {
    add(sheet, "Reload", "%s s", figure_seconds(unit->hit_every).text);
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
        add(sheet, "Lifetime", "%s s", figure_seconds(unit->lifetime).text);
    }
    if (unit->armour > 0) {
        add(sheet, "Armour", "%d", unit->armour);
    }
    if (unit->shield > 0) {
        add(sheet, "Shield", "%d", unit->shield);
    }
    add_effect(sheet, rules, unit->on_attack);
    add_effect(sheet, rules, unit->on_deploy);
    add_effect(sheet, rules, unit->on_timer);
    if (unit->on_timer != NONE) {
        add(sheet, "Every", "%s s", figure_seconds(unit->timer).text);
    }
    CardFigures death = {0};
    if (unit->on_death != NONE) {
        add_harm(rules, unit->on_death, 1, &death);
    }
    if (death.damage > 0) {
        add(sheet, "Death blast", "%d", death.damage);
    }
    const Step *remains = find_step(rules, unit->on_death, STEP_SPAWN);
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
    if (figures.unit != NONE) {
        add_unit(&sheet, rules, &rules->units[figures.unit]);
    } else {
        add_effect(&sheet, rules, rules->cards[card].on_cast);
    }
    return sheet.count;
}
