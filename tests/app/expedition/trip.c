#include "trip.h"

#include <string.h>

#include "app/battle/screen.h"
#include "app/expedition/map_chart.h"
#include "app/expedition/offer_tile.h"
#include "app/expedition/page_parts.h"
#include "app/frame/frame.h"
#include "support/testing.h"

enum {
    MOST_STEPS = 400
};

static void *state_of(const Rig *rig, const char *screen) {
    const AppFrame *frame = rig->app->frame;
    for (int32_t i = 0; i < frame->depth; i++) {
        if (strcmp(frame->stack[i].screen->name, screen) == 0) {
            return frame->stack[i].state;
        }
    }
    return NULL;
}

bool trip_is_open(const Rig *rig) {
    return state_of(rig, "expedition") != NULL;
}

// The start page's state begins with it.
const Journey *trip_journey(const Rig *rig) {
    assert_true(trip_is_open(rig));
    return state_of(rig, "expedition");
}

Match *trip_match(const Rig *rig) {
    const Battle *battle = state_of(rig, "battle");
    return battle != NULL ? battle->match : NULL;
}

bool trip_is_on(const Rig *rig, const char *screen) {
    return strcmp(app_screen_name(rig->app), screen) == 0;
}

void trip_wait(Rig *rig) {
    rig_run_ms(rig, 700);
}

void trip_set_out(Rig *rig) {
    rig_click_text(rig, "Expedition");
    rig_click_text(rig, "Set out");
    rig_click_text(rig, "To the map");
    rig_expect_screen(rig, "map");
}

Point trip_stop(const Rig *rig, int32_t row, int32_t lane) {
    return box_centre(chart_stop_box(trip_journey(rig)->run, (MapPlace){row, lane}));
}

Point trip_offer(const Rig *rig, int32_t offer) {
    return box_centre(offer_tile_box(offer, trip_journey(rig)->run->offer_count));
}

Point trip_card(int32_t place, int32_t row) {
    return box_centre(deck_grid_box(row, place));
}

int32_t trip_find_offer(const Rig *rig, OfferedKind kind) {
    const Journey *journey = trip_journey(rig);
    const Run *run = journey->run;
    int32_t found = NONE;
    for (int32_t i = run->offer_count - 1; i >= 0; i--) {
        const bool better =
            found == NONE || run->offers[i].kind == kind || run->offers[found].kind != kind;
        found = better && run_refusal(journey->book, run, i, NONE) == NULL ? i : found;
    }
    return found;
}

void trip_end_battle(Rig *rig) {
    Match *match = trip_match(rig);
    rig_run_ms(rig, 0);
    if (match_header(match)->kind == MATCH_EXPEDITION) {
        match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_RED});
    } else {
        rig_key(rig, KEY_ENTER);
    }
    rig_run_until(rig, "Statistics");
}

static void choose_stop(Rig *rig) {
    const Run *run = trip_journey(rig)->run;
    int32_t seen[STOP_KIND_COUNT] = {0};
    for (int32_t i = 0; i < run->visit_count; i++) {
        seen[run->visits[i].kind]++;
    }
    const Stop *next = run->map.stops[run->row + 1];
    int32_t best = NONE;
    for (int32_t lane = 0; lane < MAP_LANES; lane++) {
        if (run_can_go(run, lane) &&
            (best == NONE || seen[next[lane].kind] < seen[next[best].kind])) {
            best = lane;
        }
    }
    rig_click(rig, trip_stop(rig, run->row + 1, best));
    trip_wait(rig);
}

// The button under the tiles, whatever it says.
static Point main_button(void) {
    return box_centre(box_text(UI_MARGIN, 31, 36, 1));
}

static void choose_offer(Rig *rig) {
    const Run *run = trip_journey(rig)->run;
    const int32_t offer =
        trip_find_offer(rig, (OfferedKind)(run->visit_count % OFFERED_REBUILDING));
    trip_wait(rig);
    if (offer == NONE) {
        rig_click_text(rig, rig_shows(rig, "Move on") ? "Move on" : "Take nothing");
    } else {
        rig_click(rig, trip_offer(rig, offer));
        rig_click(rig, main_button());
    }
}

// Tries each card in turn, since not every one may make way.
static void make_room(Rig *rig) {
    const int32_t first = trip_journey(rig)->run->visit_count;
    for (int32_t i = first; i < first + MAX_DECK && trip_is_on(rig, "swap"); i++) {
        rig_click(rig, trip_card(i % MAX_DECK, 9));
        rig_click(rig, main_button());
    }
}

void trip_step(Rig *rig) {
    if (trip_is_on(rig, "map")) {
        choose_stop(rig);
    } else if (trip_is_on(rig, "offers")) {
        choose_offer(rig);
    } else if (trip_is_on(rig, "swap")) {
        make_room(rig);
    } else if (trip_is_on(rig, "battle")) {
        trip_end_battle(rig);
        rig_key(rig, KEY_ENTER);
    } else {
        assert_true(trip_is_on(rig, "passage") || trip_is_on(rig, "briefing"));
        rig_click(rig, main_button());
    }
}

void trip_go_to(Rig *rig, RunPhase phase) {
    for (int32_t steps = 0; trip_journey(rig)->run->phase != phase; steps++) {
        assert_true(steps < MOST_STEPS);
        trip_step(rig);
    }
}
