// The map of an act: pointing at stops, and going to one.
#include "gfx/paragraph.h"
#include "kit.h"
#include "map_chart.h"
#include "page_parts.h"
#include "scenes.h"
#include "strip.h"
#include "view/card_face.h"

enum {
    WALK_MS = 600
};

typedef struct {
    Journey *journey;
    MapPlace pointed;
    bool walking;
    int32_t walked_ms;

    // A finger cannot hover, so its first tap on a stop only points.
    bool by_finger;
    bool tapped;
    MapPlace last_tap;
} MapPage;

static const Stop *stop_at(const Run *run, MapPlace place) {
    return &run->map.stops[place.row][place.lane];
}

static bool handle(App *app, void *state, const InputEvent *event) {
    (void)app;
    MapPage *page = state;
    if (event->kind == INPUT_POINTER_DOWN || event->kind == INPUT_KEY_DOWN ||
        event->kind == INPUT_PAD_DOWN) {
        page->by_finger = event->kind == INPUT_POINTER_DOWN && event->pointer != POINTER_MOUSE;
    }
    return page->walking;
}

// A battle is not taken on until its briefing has been read, so there is a way back from that.
static void update(App *app, void *state) {
    MapPage *page = state;
    Journey *journey = page->journey;
    page->walked_ms = page->walking ? page->walked_ms + app->delta_ms : 0;
    if (page->walked_ms < WALK_MS) {
        return;
    }
    page->walking = false;
    page->walked_ms = 0;
    if (stop_is_fought(stop_at(journey->run, page->pointed)->kind)) {
        briefing_push(journey, page->pointed.row, page->pointed.lane);
    } else if (logbook_go(journey->logbook, journey->slot, page->pointed.lane)) {
        journey_move_on(journey);
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const MapPage *page = state;
    chart_draw(page->journey, canvas,
               (ChartLook){page->pointed, page->walked_ms * WHOLE_WAY / WALK_MS});
    kit_draw_wings(page->journey, canvas, 2);
}

static void press(MapPage *page, MapPlace place) {
    Journey *journey = page->journey;
    const bool again =
        page->tapped && page->last_tap.row == place.row && page->last_tap.lane == place.lane;
    page->tapped = true;
    page->last_tap = place;
    if (page->by_finger && !again) {
        return;
    }
    if (chart_is_next(journey->run, place)) {
        page->walking = true;
        mixer_play_cue(journey->app->mixer, CUE_MARCH);
    } else if (stop_is_fought(stop_at(journey->run, place)->kind) &&
               place.row > journey->run->row) {
        briefing_push(journey, place.row, place.lane);
    }
}

static const char *word_reach(const MapPage *page, const Ui *ui) {
    static const char *const ways[] = {[DEVICE_POINTER] = "Click to go",
                                       [DEVICE_KEYBOARD] = "Enter to go",
                                       [DEVICE_PAD] = "A to go"};
    const Run *run = page->journey->run;
    const MapPlace place = page->pointed;
    if (chart_is_next(run, place)) {
        return page->by_finger ? "Tap again to go" : ways[ui_device(ui)];
    }
    if (run_visit(run, place.row, place.lane) != NULL) {
        return place.row == run->row ? "You are here" : "Behind you";
    }
    return place.row > run->row && run_can_reach(run, place.row, place.lane) ? "Further on"
                                                                             : "Out of reach";
}

static void draw_caption(const MapPage *page, Ui *ui) {
    const Journey *journey = page->journey;
    Canvas *canvas = ui_canvas(ui);
    const Stop *stop = stop_at(journey->run, page->pointed);
    const StopWords words = stop_words(journey->book, journey->run, stop);
    const Country country = journey_country(journey);
    const Box line = box_moved(box_text(7, CHART_END_ROW, UI_WIDTH - 5, 1), 0, DOTS / 4);
    const bool named = stop_is_fought(stop->kind);
    const Box picture = box_cells(1, CHART_END_ROW + 1, 2, 2);
    if (stop->kind == STOP_BATTLE || stop->kind == STOP_ELITE) {
        card_draw_picture(canvas, picture, journey->book->rules, journey->app->art,
                          words.deck.cards[0], false);
    } else {
        country_draw_landmark(&country, canvas, picture, stop_kind_id(stop->kind),
                              (LandmarkLook){.hostile = stop->kind == STOP_BOSS});
    }
    ui_label(ui, (Box){line.x, line.y, 33 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
             stop_colour(journey->app, stop->kind), "%s%s%s", stop_kind_name(stop->kind),
             named ? ": " : "", named ? words.name.text : "");
    canvas_label_sized(canvas, line, ALIGN_RIGHT, SMALL_TEXT,
                       chart_is_next(journey->run, page->pointed) ? THEME_GOLD : THEME_DISABLED,
                       word_reach(page, ui));
    Box text = {line.x, line.y + 9 * DOTS / 8, line.width, 2 * SMALL_TEXT};
    text.y += min_i32(
        paragraph_draw_sized(canvas, text, ALIGN_LEFT, SMALL_TEXT, THEME_TEXT, words.about.text),
        text.height);
    text.height = STRIP_ROW * DOTS - text.y;
    paragraph_draw_sized(canvas, text, ALIGN_LEFT, SMALL_TEXT, THEME_GOOD, words.prize.text);
}

static void list_stop(MapPage *page, Ui *ui, MapPlace place) {
    const Box box = chart_stop_box(page->journey->run, place);
    if (place.row == page->pointed.row && place.lane == page->pointed.lane) {
        ui_focus_first(ui);
    }
    const Spot spot = ui_spot(ui, box_inset(box, -DOTS / 8), SPOT_PLAIN);
    page->pointed = spot.focused ? place : page->pointed;
    if (spot.lit && !page->walking) {
        const Country country = journey_country(page->journey);
        country_draw_brackets(&country, ui_canvas(ui), box_inset(box, -DOTS / 2), COLOUR_WHITE);
    }
    if (spot.pressed) {
        press(page, place);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    (void)app;
    MapPage *page = state;
    Journey *journey = page->journey;
    const Run *run = journey->run;
    journey_list_title(journey, ui, journey->book->acts[run->act].name);
    for (int32_t row = 0; row < run->map.rows; row++) {
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            if (run->map.stops[row][lane].kind != STOP_NONE) {
                list_stop(page, ui, (MapPlace){row, lane});
            }
        }
    }
    draw_caption(page, ui);
    strip_list(journey, ui);
}

void map_push(Journey *journey) {
    static const Screen screen = {.name = "map",
                                  .state_size = sizeof(MapPage),
                                  .event = handle,
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    MapPage *page = app_push(journey->app, &screen);
    if (page == NULL) {
        return;
    }
    *page = (MapPage){.journey = journey, .pointed.row = journey->run->row + 1};
    while (page->pointed.lane < MAP_LANES - 1 && !run_can_go(journey->run, page->pointed.lane)) {
        page->pointed.lane++;
    }
}
