#include "map_chart.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "page_parts.h"
#include "scenes.h"

enum {
    TOP_ROW = 2,
    GATE_Y = 6 * DOTS, // of the boss's castle
    LAST_Y = 35 * DOTS / 4,
    FIRST_Y = 101 * DOTS / 4,
    START_Y = 223 * DOTS / 8,
    LANE_PITCH = 5 * DOTS,
    STOP_SIZE = 2 * DOTS,
    CASTLE_SIZE = 4 * DOTS,
    PLAQUE_WIDTH = 21 * DOTS / 2,
    MOST_ROADS = MAX_MAP_ROWS * MAP_LANES * MAP_LANES,
    STRIDES = 6, // on one road
    TICK = 0x2713,
};

static bool is_boss_row(const Run *run, int32_t row) {
    return row == run->map.rows - 1;
}

static int32_t row_y(const Run *run, int32_t row) {
    const int32_t y = FIRST_Y - row * (FIRST_Y - LAST_Y) / max_i32(run->map.rows - 2, 1);
    return y / (DOTS / 8) * (DOTS / 8);
}

// Where its roads meet. A stop stands a little to one side of its lane.
static Point place_point(const Run *run, MapPlace place) {
    if (place.row == NONE || is_boss_row(run, place.row)) {
        return (Point){CANVAS_WIDTH / 2, place.row == NONE ? START_Y : GATE_Y};
    }
    const int32_t number = (run->act * MAX_MAP_ROWS + place.row) * MAP_LANES + place.lane;
    const uint64_t luck = hash_mix(run->seed, (uint64_t)number);
    const int32_t aside = ((int32_t)(luck % 7) - 3) * DOTS / 4;
    return (Point){CANVAS_WIDTH / 2 + (place.lane - MAP_LANES / 2) * LANE_PITCH + aside,
                   row_y(run, place.row)};
}

Box chart_stop_box(const Run *run, MapPlace place) {
    const Point at = place_point(run, place);
    if (is_boss_row(run, place.row)) {
        return (Box){at.x - CASTLE_SIZE / 2, at.y + DOTS / 2 - CASTLE_SIZE, CASTLE_SIZE,
                     CASTLE_SIZE};
    }
    return box_around(at, STOP_SIZE, STOP_SIZE);
}

bool chart_is_next(const Run *run, MapPlace place) {
    return place.row == run->row + 1 && run_can_go(run, place.lane);
}

static bool is_same(MapPlace a, MapPlace b) {
    return a.row == b.row && (a.row == NONE || a.lane == b.lane);
}

static bool was_visited(const Run *run, MapPlace place) {
    return place.row == NONE || run_visit(run, place.row, place.lane) != NULL;
}

// `there` is the run as if it stood on the stop that is pointed at.
static RoadLook road_look(const Run *run, const Run *there, MapPlace from, MapPlace to) {
    if (was_visited(run, from) && was_visited(run, to)) {
        return ROAD_TAKEN;
    }
    if (is_same(from, (MapPlace){run->row, run->lane})) {
        return ROAD_OPEN;
    }
    if (from.row <= run->row || !run_can_reach(run, from.row, from.lane)) {
        return ROAD_MISSED;
    }
    const bool beyond = is_same(from, (MapPlace){there->row, there->lane}) ||
                        (from.row > there->row && run_can_reach(there, from.row, from.lane));
    return beyond ? ROAD_BEYOND : ROAD_AHEAD;
}

static int32_t list_roads(const Run *run, MapPlace pointed, Road roads[MOST_ROADS]) {
    Run there = *run;
    there.row = pointed.row;
    there.lane = pointed.lane;
    int32_t count = 0;
    for (int32_t row = NONE; row < run->map.rows - 1; row++) {
        for (int32_t lane = 0; lane < (row == NONE ? 1 : MAP_LANES); lane++) {
            for (int32_t next = 0; next < MAP_LANES; next++) {
                const MapPlace from = {row, lane};
                const MapPlace to = {row + 1, next};
                if (row == NONE ? run->map.stops[0][next].kind != STOP_NONE
                                : stop_leads_to(&run->map.stops[row][lane], next)) {
                    roads[count++] = (Road){place_point(run, from), place_point(run, to),
                                            road_look(run, &there, from, to)};
                }
            }
        }
    }
    return count;
}

// Round, as far as three fills make it so.
static void draw_clearing(Canvas *canvas, Box box, Colour colour) {
    const int32_t step = box.width / 10 / LINE_DOTS * LINE_DOTS;
    for (int32_t i = 0; i < 3; i++) {
        canvas_fill(
            canvas,
            box_around(box_centre(box), box.width - 2 * i * step, box.height - 2 * (2 - i) * step),
            colour);
    }
}

static void draw_stop(const Journey *journey, const Country *country, Canvas *canvas,
                      MapPlace place) {
    const Run *run = journey->run;
    const StopKind kind = run->map.stops[place.row][place.lane].kind;
    const Box box = chart_stop_box(run, place);
    const bool next = chart_is_next(run, place);
    const bool ahead = place.row > run->row && run_can_reach(run, place.row, place.lane);
    const bool visited = was_visited(run, place);
    const Colour own = theme_team(true, country->options.colour_blind).light;
    const Colour earth = COLOUR_RGB(country->land.grass.paper.rgb);
    if (next) {
        country_draw_light(country, canvas, box_centre(box), box.width / 2 + 3 * DOTS / 2,
                           colour_fade(THEME_GOLD, 30), false);
    }
    if (kind != STOP_BOSS && (next || visited)) {
        draw_clearing(canvas, box_inset(box, -DOTS / 8 - 2 * LINE_DOTS),
                      next ? THEME_GOLD : colour_scale(own, 70));
    }
    if (kind != STOP_BOSS) {
        draw_clearing(canvas, box_inset(box, -DOTS / 8),
                      colour_scale(earth, ahead || visited ? 55 : 85));
    }
    if (!is_same(place, (MapPlace){run->row, run->lane})) {
        country_draw_landmark(country, canvas, box, stop_kind_id(kind),
                              (LandmarkLook){.hostile = stop_has_foe(kind),
                                             .still = !ahead,
                                             .faded = ahead ? 0 : 72});
    }
    if (visited && place.row < run->row) {
        const Box tick = box_around(box_centre(box), DOTS, DOTS);
        const bool missed = run_visit(run, place.row, place.lane)->outcome == OUTCOME_MISSED;
        canvas_outline(canvas, tick, missed ? CROSS_GLYPH : TICK, THEME_BACKGROUND);
        canvas_glyph(canvas, tick, missed ? CROSS_GLYPH : TICK, missed ? THEME_BAD : own);
    }
}

// Its name to the left of the castle, and its rule to the right.
static void draw_boss_plaques(const Journey *journey, Canvas *canvas) {
    const Run *run = journey->run;
    const StopWords words = stop_words(journey->book, run, map_boss(&run->map));
    const Note note = emblem_note(words.emblem, true);
    const int32_t height = paragraph_height(words.rule.text, PLAQUE_WIDTH, SMALL_TEXT);
    const Box left = {3 * DOTS / 4, TOP_ROW * DOTS + DOTS / 2, PLAQUE_WIDTH, 2 * DOTS};
    const Box right = {CANVAS_WIDTH - left.x - PLAQUE_WIDTH, left.y, PLAQUE_WIDTH,
                       clamp_i32(height, left.height, 6 * SMALL_TEXT)};
    const Box plaques[] = {left, right};
    for (int32_t i = 0; i < COUNT_OF(plaques); i++) {
        canvas_fill(canvas, box_inset(plaques[i], -DOTS / 4), colour_fade(THEME_BACKGROUND, 85));
        canvas_frame(canvas, box_inset(plaques[i], -DOTS / 4), LINE_DOTS,
                     colour_scale(stop_colour(journey->app, STOP_BOSS), 45));
    }
    const Box text = {left.x + 5 * DOTS / 2, left.y, left.width - 5 * DOTS / 2, DOTS};
    note_draw_badge(canvas, (Box){left.x, left.y, left.height, left.height}, &note);
    canvas_label_sized(canvas, text, ALIGN_LEFT, SMALL_TEXT, THEME_MUTED, "Boss of this act");
    canvas_label_sized(canvas, box_moved(text, 0, DOTS), ALIGN_LEFT,
                       utf8_length(note.name) * TEXT_DOTS <= text.width ? DOTS : SMALL_TEXT,
                       stop_colour(journey->app, STOP_BOSS), note.name);
    paragraph_draw_sized(canvas, right, ALIGN_LEFT, SMALL_TEXT, THEME_TEXT, words.rule.text);
}

static void draw_traveller(const Run *run, const Country *country, Canvas *canvas, ChartLook look) {
    const Road road = {place_point(run, (MapPlace){run->row, run->lane}),
                       place_point(run, look.pointed), ROAD_OPEN};
    const bool walks = look.walked > 0;
    const Point at = walks ? road_point(road, look.walked) : road.from;
    const int32_t hop = look.walked * STRIDES / WHOLE_WAY % 2 * DOTS / 8;
    country_draw_landmark(country, canvas,
                          box_around((Point){at.x, at.y - hop}, STOP_SIZE, STOP_SIZE), "traveller",
                          (LandmarkLook){.mirrored = road.to.x < road.from.x - DOTS});
}

void chart_draw(const Journey *journey, Canvas *canvas, ChartLook look) {
    const Run *run = journey->run;
    const Country country = journey_country(journey);
    const Box bounds = canvas_bounds(canvas);
    const Box box = {bounds.x, TOP_ROW * DOTS, bounds.width, (CHART_END_ROW - TOP_ROW) * DOTS};
    const int32_t bank = max_i32(run->map.rows / 2 - 1, 0);
    Road roads[MOST_ROADS];
    country_draw_map(&country, canvas, box, (row_y(run, bank) + row_y(run, bank + 1)) / 2, roads,
                     list_roads(run, look.pointed, roads));
    country_draw_motes(&country, canvas, box);
    for (int32_t row = run->map.rows - 1; row >= 0; row--) {
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            if (run->map.stops[row][lane].kind != STOP_NONE) {
                draw_stop(journey, &country, canvas, (MapPlace){row, lane});
            }
        }
    }
    draw_boss_plaques(journey, canvas);
    if (run->row != NONE || look.walked > 0) {
        country_draw_landmark(&country, canvas,
                              box_around((Point){CANVAS_WIDTH / 2, START_Y}, STOP_SIZE, STOP_SIZE),
                              "signpost", (LandmarkLook){0});
    }
    draw_traveller(run, &country, canvas, look);
}
