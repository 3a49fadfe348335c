// The top of the right wing: a card's figures, or a unit's as they are now.
#include "base/text.h"
#include "base/utf8.h"
#include "content/figures.h"
#include "gfx/paragraph.h"
#include "internal.h"
#include "view/card_face.h"

enum {
    PORTRAIT = 3 * DOTS,
    LABEL_COLUMNS = 11,
};

typedef struct {
    int32_t count;
    FigureLine items[MAX_FIGURE_LINES];
} Figures;

static void add(Figures *figures, const char *label, Message value) {
    FigureLine *line = &figures->items[figures->count++];
    line->heading = false;
    utf8_copy_clean(line->label, sizeof line->label, label);
    utf8_copy_clean(line->value, sizeof line->value, value.text);
}

static Decimal seconds_of(Ticks ticks) {
    return decimal_of(divide_rounded(ticks * 10, TICKS_PER_SECOND) * 100);
}

static void add_attack(const Stage *stage, const UnitKind *kind, Figures *figures) {
    if (kind->on_attack == NONE) {
        return;
    }
    const int damage = (int)stage->rules->effects[kind->on_attack].summary.damage;
    if (effect_find(stage->rules, kind->on_attack, STEP_VANISH) != NULL) {
        add(figures, "Damage", message_of("%d, once", damage));
    } else if (damage > 0) {
        add(figures, "Damage",
            message_of("%d%s every %s s", damage, kind->ramp_count > 0 ? "+" : "",
                       seconds_of(kind->hit_every).text));
    }
    add(figures, "Hits", message_of("%s", reach_name(kind->targets)));
    add(figures, "Range", message_of("%s", decimal_of(kind->range).text));
}

static void add_speed(const Stage *stage, const Unit *unit, Figures *figures) {
    const Speed speed = stage->rules->units[unit->kind].speed;
    const int slow = (int)unit_status_strength(unit, STATUS_SLOWED, stage->state->tick);
    if (speed > 0) {
        add(figures, "Speed",
            slow > 0 ? message_of("%s, slowed %d%%", decimal_of(speed).text, slow)
                     : message_of("%s", decimal_of(speed).text));
    }
}

static void add_target(const Stage *stage, Side side, const Unit *unit, Figures *figures) {
    const Unit *target = army_find_unit(&stage->state->armies[side_other(side)], unit->target);
    // Where a tunnel leads is for its digger to know.
    if (target != NULL && unit->activity != ACTIVITY_BURROWING) {
        add(figures, unit->activity == ACTIVITY_ATTACKING ? "Attacking" : "Going for",
            unit_title(stage->rules, target));
    }
}

static void list_unit(const Stage *stage, Subject subject, Figures *figures) {
    const Unit *unit = subject.unit;
    const UnitKind *kind = &stage->rules->units[unit->kind];
    const Group group = subject.group
                            ? group_of(stage, subject.side, unit)
                            : (Group){unit, 1, unit->health, unit_full_health(unit, kind)};
    if (layout_has_teams(&stage->layout) && unit->card != NONE) {
        add(figures, "Played by", message_of("%s", stage_seat_name(stage, unit->seat).text));
    }
    add(figures, "Health", message_of("%d of %d", (int)group.health, (int)group.full_health));
    add_attack(stage, kind, figures);
    if (group.count > 1) {
        add(figures, "Speed", message_of("%s", decimal_of(kind->speed).text));
        add(figures, "Alive", message_of("%d", (int)group.count));
        return;
    }
    add_speed(stage, unit, figures);
    const int32_t shield = unit_status_strength(unit, STATUS_SHIELDED, stage->state->tick);
    if (shield > 0) {
        add(figures, "Shield", message_of("%d", (int)shield));
    }
    if (kind->gather_limit > 0) {
        add(figures, "Souls", message_of("%d of %d", (int)unit->souls, (int)kind->gather_limit));
    }
    if (kind->lifetime > 0) {
        add(figures, "Time left",
            message_of("%d s",
                       (int)(max_i32(kind->lifetime - unit->age, 0) / TICKS_PER_SECOND + 1)));
    }
    const Condition condition = unit_condition(stage, unit);
    if (condition.word[0] != '\0') {
        add(figures, "State", message_of("%s", condition.word));
    }
    add_target(stage, subject.side, unit, figures);
}

static void draw_figures(const Stage *stage, Box box, const Figures *figures) {
    int32_t labels = LABEL_COLUMNS;
    int32_t values = 0;
    for (int32_t i = 0; i < figures->count; i++) {
        labels = max_i32(labels, utf8_length(figures->items[i].label) + 1);
        values = max_i32(values, utf8_length(figures->items[i].value));
    }
    const bool fits =
        figures->count * DOTS <= box.height && (labels + values) * TEXT_DOTS <= box.width;
    const int32_t size = fits ? DOTS : SMALL_TEXT;
    for (int32_t i = 0; i < figures->count && box.height >= size; i++) {
        const FigureLine *line = &figures->items[i];
        Box row = box_take_top(&box, size);
        canvas_label_sized(stage->canvas, row, ALIGN_LEFT, size,
                           line->heading ? THEME_GOLD : THEME_MUTED, line->label);
        row.width -= labels * size / 2;
        canvas_label_sized(stage->canvas, box_moved(row, labels * size / 2, 0), ALIGN_LEFT, size,
                           THEME_TEXT, line->value);
    }
}

static Message about_cardless(const Stage *stage, const Unit *unit) {
    if (unit->card != NONE) {
        return message_of("From %s.", stage->rules->cards[unit->card].name);
    }
    return message_of("%s", stage->rules->units[unit->kind].tower == TOWER_KING
                                ? "Its fall ends the match."
                                : "Worth a crown.");
}

void details_draw(const Stage *stage, Box box, Subject subject) {
    const Rules *rules = stage->rules;
    if (subject_is_none(subject)) {
        panel_heading(stage, &box, THEME_MUTED, "Details");
        paragraph_draw(stage->canvas, box, ALIGN_LEFT, THEME_DISABLED,
                       "Point at a unit or a card to read about it.");
        return;
    }
    const int32_t index = subject.unit != NULL ? unit_own_card(rules, subject.unit) : subject.card;
    Message title = {""};
    Message about = {""};
    if (index != NONE) {
        title = message_of("%s", rules->cards[index].name);
        about = message_of("%s", rules->cards[index].about);
    } else if (subject.unit != NULL) {
        title = unit_title(rules, subject.unit);
        about = about_cardless(stage, subject.unit);
    }
    Box heading = box_take_top(&box, HEADING_DOTS);
    if (index != NONE) {
        const Card *card = &rules->cards[index];
        const Message cost =
            message_of("%s%d %s", card->echoes ? "+" : "", (int)card->cost, stage->mode->resource);
        heading.width -=
            TEXT_DOTS + canvas_label_sized(stage->canvas, (Box){box.x, heading.y, box.width, DOTS},
                                           ALIGN_RIGHT, DOTS, THEME_ELIXIR, cost.text);
    }
    panel_heading(stage, &heading, stage_team(stage, subject.side).light, title.text);

    const int32_t size = box.width < 16 * DOTS ? 2 * DOTS : PORTRAIT;
    const Box portrait = {box.x, box.y, size, size};
    const Box text = {box.x + size + TEXT_DOTS, box.y, box.width - size - TEXT_DOTS, 6 * DOTS};
    const int32_t rows = paragraph_draw(stage->canvas, text, ALIGN_LEFT, THEME_TEXT, about.text);
    box_take_top(&box, clamp_i32(rows * DOTS, size, text.height) + DOTS / 2);

    Figures figures = {0};
    if (subject.unit != NULL) {
        unit_draw_icon(stage, subject.side, subject.unit->kind, portrait);
        list_unit(stage, subject, &figures);
    } else {
        card_draw_picture(stage->canvas, portrait, rules, stage->view->art, index, false);
        figures.count = card_figure_lines(rules, index, figures.items);
    }
    draw_figures(stage, box, &figures);
}
