// The viewer's timeline: the far side's plays above the track, the near side's below it.

#include "viewer.h"

enum {
    CLOCK_DOTS = 6 * TEXT_DOTS,
    TRACK_DOTS = 16,
    PLAY_MARK_DOTS = 28,
    TOWER_MARK_DOTS = 64,
    NEAR_MARK_DOTS = 16, // how near the pointer must be to a mark to name it
    ARROW_TICKS = 5 * TICKS_PER_SECOND,
};

typedef struct {
    Box track;
    Ticks length; // at least 1
} Scale;

static int32_t x_of(const Scale *scale, Ticks tick) {
    return scale->track.x + scale_i32(scale->track.width, tick, scale->length);
}

static Ticks tick_at(const Scale *scale, int32_t x) {
    return scale_i32(scale->length, clamp_i32(x - scale->track.x, 0, scale->track.width),
                     scale->track.width);
}

// A fallen tower is drawn as the crown that the other side took.
static Side credited(const ReplayMark *mark) {
    return mark->kind == REPLAY_MARK_TOWER ? side_other(mark->side) : mark->side;
}

static void draw_mark(const Viewer *viewer, Canvas *canvas, const Scale *scale,
                      const ReplayMark *mark) {
    const bool below = credited(mark) == viewer_near(viewer);
    const bool tower = mark->kind == REPLAY_MARK_TOWER;
    const int32_t height = tower ? TOWER_MARK_DOTS : PLAY_MARK_DOTS;
    const int32_t offset = (TRACK_DOTS + height) / 2 + (tower ? 0 : LINE_DOTS);
    const Point centre = {x_of(scale, mark->tick),
                          box_centre(scale->track).y + (below ? offset : -offset)};
    if (tower) {
        view_draw_crown(canvas, (Point){centre.x - height / 2, centre.y - DOTS / 2}, THEME_GOLD);
    } else {
        const bool past = mark->tick <= replay_state(viewer->replay)->tick;
        canvas_fill(canvas, box_around(centre, 2 * LINE_DOTS, height),
                    colour_fade(seat_colour(viewer->app, mark->seat, viewer_near(viewer)),
                                past ? 100 : 55));
    }
}

static void draw_track(const Viewer *viewer, Canvas *canvas, const Scale *scale, bool lit) {
    const int32_t now = x_of(scale, viewer_position(viewer));
    const Box track = scale->track;
    canvas_fill(canvas, track, lit ? THEME_BORDER : THEME_RAISED);
    canvas_fill(canvas, (Box){track.x, track.y, now - track.x, track.height}, THEME_MUTED);
    int32_t count = 0;
    const ReplayMark *marks = replay_marks(viewer->replay, &count);
    for (ReplayMarkKind kind = REPLAY_MARK_PLAY; kind <= REPLAY_MARK_TOWER; kind++) {
        for (const ReplayMark *mark = marks; mark < marks + count; mark++) {
            if (mark->kind == kind) {
                draw_mark(viewer, canvas, scale, mark);
            }
        }
    }
    const Box knob = box_around((Point){now, box_centre(track).y}, 4 * LINE_DOTS, DOTS + 16);
    canvas_fill(canvas, box_inset(knob, -LINE_DOTS), THEME_BACKGROUND);
    canvas_fill(canvas, knob, lit ? THEME_GOLD : THEME_TEXT);
}

// The nearest mark on the pointer's side of the track, where a tower counts as nearer than it is.
static const ReplayMark *pointed_mark(const Viewer *viewer, const Scale *scale, Point pointer) {
    const Side side = pointer.y >= box_centre(scale->track).y ? viewer_near(viewer)
                                                              : side_other(viewer_near(viewer));
    int32_t count = 0;
    const ReplayMark *marks = replay_marks(viewer->replay, &count);
    const ReplayMark *best = NULL;
    int32_t best_gap = NEAR_MARK_DOTS;
    for (const ReplayMark *mark = marks; mark < marks + count; mark++) {
        const int32_t gap = abs_i32(x_of(scale, mark->tick) - pointer.x) -
                            (mark->kind == REPLAY_MARK_TOWER ? NEAR_MARK_DOTS : 0);
        if (credited(mark) == side && gap < best_gap) {
            best = mark;
            best_gap = gap;
        }
    }
    return best;
}

static Message describe(const Viewer *viewer, const Scale *scale, Point pointer) {
    const ReplayMark *mark = pointed_mark(viewer, scale, pointer);
    if (mark == NULL) {
        return message_of("Go to %s", words_moment(viewer->replay, tick_at(scale, pointer.x)).text);
    }
    const bool tower = mark->kind == REPLAY_MARK_TOWER;
    const LogHeader *header = replay_header(viewer->replay);
    const PlayerLabel who =
        tower ? words_side(header, credited(mark)) : words_seat(header, mark->seat);
    const char *takes = header->setup.seat_count == MAX_SEATS ? "take" : "takes";
    return message_of("%s  %s %s %s", words_moment(viewer->replay, mark->tick).text, who.text,
                      tower ? takes : "plays",
                      tower ? "a tower" : replay_rules(viewer->replay)->cards[mark->card].name);
}

Message timeline_run(Viewer *viewer, Ui *ui, Box box) {
    const Ticks length = replay_verdict(viewer->replay)->ticks;
    const Scale scale = {
        box_around(box_centre(box), box.width - 2 * CLOCK_DOTS - TEXT_DOTS, TRACK_DOTS),
        max_i32(length, 1)};
    const Spot spot = ui_spot(ui, box, SPOT_KEEPS_LEFT_RIGHT);
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    const Ticks now = viewer_position(viewer);
    viewer->scrubbing = spot.held;
    if (spot.held && tick_at(&scale, spot.pointer.x) != now) {
        viewer_seek(viewer, tick_at(&scale, spot.pointer.x));
    } else if (spot.step.x != 0 || spot.wheel != 0) {
        viewer_seek(viewer, now + spot.step.x * ARROW_TICKS +
                                clamp_i32(spot.wheel, -10, 10) * TICKS_PER_SECOND);
    } else if (spot.pressed && !pointing) {
        viewer_toggle_play(viewer);
    }

    Canvas *canvas = ui_canvas(ui);
    const Box left = {box.x, box.y, CLOCK_DOTS, box.height};
    canvas_label(canvas, left, ALIGN_CENTRE, THEME_TEXT,
                 words_moment(viewer->replay, replay_state(viewer->replay)->tick).text);
    canvas_label(canvas, box_moved(left, box.width - CLOCK_DOTS, 0), ALIGN_CENTRE, THEME_MUTED,
                 words_moment(viewer->replay, length).text);
    draw_track(viewer, canvas, &scale, spot.lit);
    if (spot.hovered) {
        return describe(viewer, &scale, spot.pointer);
    }
    if (ui_device(ui) == DEVICE_PAD) {
        return message_of("←→ Seek  A Pause  LB RB Speed  ↓ More");
    }
    if (pointing) {
        return message_of("Click or drag the timeline");
    }
    return message_of("←→ Seek  Space Pause  ↓ More");
}
