// A prize, a camp or a trader. An offer is chosen on its tile and taken by a button elsewhere, so
// no double click takes one.
#include "app/sentence.h"
#include "kit.h"
#include "offer_tile.h"
#include "page_parts.h"
#include "preview.h"
#include "scenes.h"
#include "strip.h"

enum {
    VISTA_END_ROW = TILES_ROW,
    DETAILS_ROW = VISTA_END_ROW + TILE_ROWS,
    DEAL_MS = 260, // for one tile to rise
    DEAL_STEP_MS = 70,
    SETTLING_MS = 500, // before which a press is left over from the page before
};

typedef struct {
    Journey *journey;
    RunPhase phase;
    int32_t shown;
    int32_t chosen; // or NONE
    Preview preview;
    bool asks_to_leave;
} Offers;

static void enter(App *app, void *state) {
    const Offers *page = state;
    mixer_play_cue(app->mixer, page->phase == RUN_AT_CAMP     ? CUE_CAMP
                               : page->phase == RUN_AT_TRADER ? CUE_TRADER
                                                              : CUE_PRIZE);
}

static void leave(App *app, void *state) {
    (void)app;
    preview_release(&((Offers *)state)->preview);
}

// After something may have been taken.
static void follow_run(App *app, void *state) {
    (void)app;
    Offers *page = state;
    const Run *run = page->journey->run;
    page->preview.made = false;
    if (run->phase != page->phase) {
        journey_move_on(page->journey);
    } else if (page->chosen != NONE && run->offers[page->chosen].taken) {
        page->chosen = NONE;
    }
}

static void update(App *app, void *state) {
    Offers *page = state;
    const RunOffer *offer = &page->journey->run->offers[page->shown];
    if (offer->kind == OFFERED_CARD) {
        demo_update(&page->journey->demo, app, rules_find_card(app->rules, offer->id));
    }
}

static void draw_camp(const Journey *journey, Canvas *canvas) {
    const Tableau tableau = tableau_paint(journey_country(journey), canvas, VISTA_END_ROW, 90);
    tableau_add(&tableau, "tent", 19, 4, false);
    tableau_add(&tableau, "traveller", 10, 4, false);
    const Box old_clip = canvas_clip(canvas, tableau.box);
    country_draw_light(&tableau.country, canvas, box_centre(tableau_place(&tableau, 14, 2)),
                       7 * DOTS, colour_fade(COLOUR_RGB(0xFF7A1E), 38), true);
    canvas_unclip(canvas, old_clip);
    tableau_add(&tableau, "fire", 14, 2, false);
    tableau_say(
        &tableau,
        journey->run->picks > 1
            ? message_of("There is time for %d things before dawn.", (int)journey->run->picks).text
            : "There is time for one thing before dawn.");
}

static bool can_take_any(const Journey *journey) {
    bool any = false;
    for (int32_t i = 0; i < journey->run->offer_count; i++) {
        any = any || run_refusal(journey->book, journey->run, i, NONE) == NULL;
    }
    return any;
}

static void draw_trader(const Journey *journey, Canvas *canvas) {
    const Tableau tableau = tableau_paint(journey_country(journey), canvas, VISTA_END_ROW, 0);
    tableau_add(&tableau, "traveller", 10, 4, false);
    tableau_add(&tableau, "trader", 17, 4, false);
    tableau_say(&tableau, message_of("You have %d gold%s", (int)journey->run->gold,
                                     can_take_any(journey) ? ". Buy all that you can afford."
                                                           : ", and can buy nothing here.")
                              .text);
}

static void draw_prize(const Journey *journey, Canvas *canvas) {
    const Run *run = journey->run;
    const Tableau tableau = tableau_paint(journey_country(journey), canvas, VISTA_END_ROW, 30);
    const StopWords words = stop_words(journey->book, run, run_stop(run));
    const Point chest = box_centre(tableau_place(&tableau, 17, 4));
    const Box old_clip = canvas_clip(canvas, tableau.box);
    country_draw_light(&tableau.country, canvas, chest, 5 * DOTS, colour_fade(THEME_GOLD, 34),
                       false);
    tableau_add(&tableau, "traveller", 10, 4, false);
    tableau_add(&tableau, "chest", 17, 4, false);
    country_draw_sparks(&tableau.country, canvas, chest, 6 * DOTS, THEME_GOLD,
                        journey_age_ms(journey));
    canvas_unclip(canvas, old_clip);
    const Message fact = message_of("%s is %s.", words.name.text,
                                    run_stop(run)->kind == STOP_PUZZLE ? "solved" : "beaten");
    const Message quote = message_of("%s: \"%s\"", words.name.text, words.beaten.text);
    tableau_say(&tableau, words.beaten.text[0] != '\0' ? quote.text : fact.text);
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    Offers *page = state;
    const Journey *journey = page->journey;
    (page->phase == RUN_AT_CAMP     ? draw_camp
     : page->phase == RUN_AT_TRADER ? draw_trader
                                    : draw_prize)(journey, canvas);
    kit_draw_wings(journey, canvas, VISTA_END_ROW);
    if (journey->run->offer_count > 0) {
        preview_make(&page->preview, journey, page->shown, NONE);
        preview_draw(&page->preview, journey, canvas,
                     (Box){DOTS + 2 * LINE_DOTS, DETAILS_ROW * DOTS + DOTS / 2,
                           UI_WIDTH * TEXT_DOTS - 4 * LINE_DOTS, 47 * DOTS / 4});
    }
}

// The details are of the tile that has the focus, or else of the chosen one. Keys and a controller
// choose by moving the focus, and a press there leads on to the button. A pointer gives no tile the
// ring, which would pass for the choice.
static void list_tiles(Offers *page, Ui *ui) {
    const Journey *journey = page->journey;
    const int32_t count = journey->run->offer_count;
    const int64_t age = journey_age_ms(journey);
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    page->shown = page->chosen != NONE ? page->chosen : page->shown;
    for (int32_t i = 0; i < count; i++) {
        const Box box = offer_tile_box(i, count);
        const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
        const int32_t early = (int32_t)max_i64(DEAL_MS + i * DEAL_STEP_MS - age, 0);
        if (spot.pressed ? age >= SETTLING_MS : spot.focused && !pointing) {
            page->chosen = i;
        }
        if (spot.pressed && !pointing && age >= SETTLING_MS) {
            ui_focus(ui, wide_button(foot_buttons()));
        }
        if (spot.focused && (spot.hovered || page->chosen == NONE)) {
            page->shown = i;
        }
        const Box old_clip = canvas_clip(ui_canvas(ui), box);
        offer_tile_draw(journey, ui_canvas(ui),
                        box_moved(box_inset(box, 2 * LINE_DOTS), 0,
                                  scale_i32(box.height, early * early, DEAL_MS * DEAL_MS)),
                        i,
                        (TileLook){.chosen = i == page->chosen,
                                   .hovered = spot.hovered,
                                   .lit = spot.lit && !pointing});
        canvas_unclip(ui_canvas(ui), old_clip);
    }
}

static Message word_taking(const Offers *page) {
    const Journey *journey = page->journey;
    if (page->chosen == NONE) {
        return message_of("Choose one above");
    }
    const RunOffer *offer = &journey->run->offers[page->chosen];
    const char *refusal = run_refusal(journey->book, journey->run, page->chosen, NONE);
    if (refusal != NULL) {
        return sentence_of(refusal);
    }
    const char *more = offer->kind == OFFERED_CARD ? "…" : "";
    const Message name = offer_words(journey->book, journey->run, offer).name;
    const bool is_thing = offer->kind != OFFERED_MENDING && offer->kind != OFFERED_REBUILDING;
    if (offer->price > 0) {
        return message_of("%s%s for %d%s", is_thing ? "Buy " : "", name.text, (int)offer->price,
                          more);
    }
    return message_of("%s%s%s", is_thing ? "Take " : "", name.text, more);
}

static bool has_taken(const Run *run) {
    bool any = false;
    for (int32_t i = 0; i < run->offer_count; i++) {
        any = any || run->offers[i].taken;
    }
    return any;
}

static void go_on(Journey *journey) {
    if (logbook_leave(journey->logbook, journey->slot)) {
        journey_move_on(journey);
    }
}

static void list_buttons(Offers *page, Ui *ui) {
    Journey *journey = page->journey;
    const bool open = page->chosen != NONE &&
                      run_refusal(journey->book, journey->run, page->chosen, NONE) == NULL;
    const bool passing = page->phase != RUN_AT_PRIZE || has_taken(journey->run);
    if (ui_button_as(ui, wide_button(foot_buttons()), word_taking(page).text,
                     open ? BUTTON_PRIMARY : BUTTON_DISABLED)) {
        if (journey->run->offers[page->chosen].kind == OFFERED_CARD) {
            swap_push(journey, page->chosen);
        } else if (journey_take(journey, page->chosen, NONE)) {
            ui_focus(ui, offer_tile_box(page->chosen,
                                        max_i32(journey->run->offer_count, page->chosen + 1)));
            follow_run(journey->app, page);
        }
    }
    if (ui_button(ui, side_button(foot_buttons()), passing ? "Move on" : "Take nothing")) {
        page->asks_to_leave = true;
    }
}

static void ask_to_leave(Offers *page, Ui *ui) {
    const char *text =
        page->phase == RUN_AT_TRADER
            ? "You can still afford something. The gold keeps, but the trader does not wait."
            : "This costs nothing, and you cannot come back for it.";
    const Answer answer =
        can_take_any(page->journey) ? ui_ask(ui, "Move on?", text, "Move on", "Stay") : ANSWER_YES;
    page->asks_to_leave = answer == ANSWER_NONE;
    if (answer == ANSWER_YES) {
        go_on(page->journey);
    }
}

static Message word_title(const Offers *page) {
    const Run *run = page->journey->run;
    if (page->phase != RUN_AT_PRIZE) {
        return message_of("%s", page->phase == RUN_AT_CAMP ? "Camp" : "Trader");
    }
    if (run->picks > 1) {
        return message_of("Choose %d prizes", (int)run->picks);
    }
    return message_of("%s", has_taken(run) ? "Choose one more" : "Choose a prize");
}

static void list_widgets(App *app, void *state, Ui *ui) {
    (void)app;
    Offers *page = state;
    journey_list_title(page->journey, ui, word_title(page).text);
    list_tiles(page, ui);
    list_buttons(page, ui);
    strip_list(page->journey, ui);
    if (page->asks_to_leave) {
        ask_to_leave(page, ui);
    }
}

void offers_push(Journey *journey) {
    static const Screen screen = {.name = "offers",
                                  .state_size = sizeof(Offers),
                                  .enter = enter,
                                  .resume = follow_run,
                                  .leave = leave,
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    Offers *page = app_push(journey->app, &screen);
    if (page != NULL) {
        page->journey = journey;
        page->phase = journey->run->phase;
        page->chosen = NONE;
    }
}
