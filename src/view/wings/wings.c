// Which subject the panels are about, and where each stands.
#include "internal.h"

enum {
    SIDE_PADDING = 3 * DOTS / 4,
    TOP_PADDING = DOTS / 2,
    DETAILS_HEIGHT = 17 * DOTS,
    LOG_HEIGHT = 11 * DOTS,
    SHORT_LOG_HEIGHT = 9 * DOTS,
};

static Box inside_of(Box wing) {
    return (Box){wing.x + SIDE_PADDING, wing.y + TOP_PADDING, wing.width - 2 * SIDE_PADDING,
                 wing.height - 2 * TOP_PADDING};
}

static Subject followed(const Stage *stage, const Wings *wings) {
    const Unit *unit = army_find_unit(&stage->state->armies[wings->side], wings->unit);
    return (Subject){wings->side, unit, .card = NONE};
}

// With nothing pointed at, the details explain what the opponent has just played.
static Subject latest_play(const Stage *stage, const History *history) {
    for (int32_t i = history_count_at(history, stage->state->tick) - 1; i >= 0; i--) {
        const HistoryEntry *entry = &history->entries[i];
        if (entry->kind == HISTORY_PLAYED && entry->side != stage->layout.near) {
            return (Subject){entry->side, .card = entry->subject};
        }
    }
    return subject_none();
}

// A pointer at rest keeps to its unit, whoever else walks under it.
static Subject pointed_at(const Stage *stage, const Wings *wings, Box list, Point pointer) {
    if (box_contains(list, pointer)) {
        return armies_subject_at(stage, list, pointer);
    }
    const Subject subject = grid_subject_at(stage, pointer);
    const bool resting = pointer.x == wings->pointer.x && pointer.y == wings->pointer.y;
    const Subject kept = followed(stage, wings);
    return resting && subject.unit != NULL && kept.unit != NULL ? kept : subject;
}

Box wings_spare_box(const Canvas *canvas) {
    Box spare = inside_of(canvas_wing(canvas, WING_RIGHT));
    box_take_top(&spare, DETAILS_HEIGHT + DOTS / 2);
    return spare;
}

// In a shared wing the log and the towers have the details' place until something is pointed at.
static void draw_right_wing(const Stage *stage, const Wings *wings, Subject subject) {
    Box rest = inside_of(canvas_wing(stage->canvas, WING_RIGHT));
    Box top = box_take_top(&rest, DETAILS_HEIGHT);
    top.height -= DOTS / 4;
    if (wings->shared && subject_is_none(subject)) {
        log_draw(stage, wings->history, box_take_top(&top, SHORT_LOG_HEIGHT));
        towers_draw(stage, wings->history, top);
        return;
    }
    details_draw(stage, top,
                 subject_is_none(subject) ? latest_play(stage, wings->history) : subject);
    if (!wings->shared) {
        log_draw(stage, wings->history, box_take_top(&rest, LOG_HEIGHT));
        towers_draw(stage, wings->history, rest);
    }
}

static void draw_panels(const Stage *stage, Wings *wings, Point pointer) {
    const Box list = inside_of(canvas_wing(stage->canvas, WING_LEFT));
    Subject subject = pointed_at(stage, wings, list, pointer);
    subject = subject_is_none(subject) ? cursor_subject(stage) : subject;
    subject_draw_brackets(stage, subject);
    wings->pointer = pointer;
    if (subject_is_none(subject)) {
        subject = followed(stage, wings);
    } else {
        // A tower would stay for the rest of the match.
        const bool passing = subject.unit != NULL && subject.unit->card != NONE;
        wings->side = subject.side;
        wings->unit = passing ? subject.unit->id : NO_ID;
    }
    armies_draw(stage, list, subject);

    draw_right_wing(stage, wings, subject);
    canvas_fill(stage->canvas, (Box){-LINE_DOTS, 0, LINE_DOTS, CANVAS_HEIGHT}, THEME_RAISED);
    canvas_fill(stage->canvas, (Box){CANVAS_WIDTH, 0, LINE_DOTS, CANVAS_HEIGHT}, THEME_RAISED);
}

// A tall card has its name on its face, and a refusal matters more than a name.
static bool needs_tag(const Stage *stage, Subject subject) {
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        const ScenePlayer *player = &stage->scene->players[seat];
        const Aim *aim = &player->aim;
        const bool refused = aim->refusal != REFUSAL_NONE || aim->veto != NULL;
        if (player->notice != NULL || player->emote_menu ||
            (aim->card != NONE && aim->pointing && refused)) {
            return false;
        }
    }
    return subject.unit != NULL || (subject.card != NONE && subject.box.height < 3 * DOTS);
}

void wings_draw(Wings *wings, const View *view, const SimState *state, const Scene *scene,
                Point pointer, Canvas *canvas) {
    const Stage stage = stage_make(view, state, scene, canvas);
    if (!box_is_empty(canvas_wing(canvas, WING_LEFT))) {
        draw_panels(&stage, wings, pointer);
        return;
    }
    Subject subject = grid_subject_at(&stage, pointer);
    subject = subject_is_none(subject) ? cursor_subject(&stage) : subject;
    if (needs_tag(&stage, subject)) {
        subject_draw_brackets(&stage, subject);
        subject_draw_tag(&stage, subject);
    }
}
