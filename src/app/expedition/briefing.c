// Before a battle or a puzzle: who it is against, and on what terms. It lies over the map until the
// player takes the battle on, and also serves to scout one that is further on.
#include "gfx/paragraph.h"
#include "kit.h"
#include "map_chart.h"
#include "page_parts.h"
#include "scenes.h"
#include "strip.h"
#include "terms.h"

enum {
    VISTA_END_ROW = 11,
    SHORTEST_VISTA_END_ROW = 9,
    HEADLINE_ROWS = 2,
    DECK_ROW = 26,
    GRAVE = 0x2020,
};

typedef struct {
    Journey *journey;
    MapPlace place;
    StopKind kind;
    StopWords words;
    bool over_map;
    bool fought;
    bool log_is_lost;
    Error loss;
} BriefingPage;

static void resume(App *app, void *state) {
    (void)app;
    const BriefingPage *page = state;
    if (page->fought && page->journey->run->phase != RUN_AT_BATTLE) {
        journey_move_on(page->journey);
    }
}

static void fight(App *app, void *state) {
    BriefingPage *page = state;
    Journey *journey = page->journey;
    OsPath path;
    Match *match =
        logbook_fight(journey->logbook, journey->slot, app_player_name(app), &path, &page->loss);
    page->log_is_lost = match == NULL && journey->run->replay[0] != '\0';
    page->fought = match != NULL;
    if (match != NULL) {
        fight_push(journey, match, path.text);
    } else if (!page->log_is_lost) {
        app_alert(app, "It cannot start", page->loss.message);
    }
}

static BriefingPage *push(Journey *journey, MapPlace place);

// Once the run has gone there, a new page takes the place of this one and of the map.
static void take_on(App *app, BriefingPage *page) {
    Journey *journey = page->journey;
    if (!page->over_map) {
        fight(app, page);
    } else if (logbook_go(journey->logbook, journey->slot, page->place.lane)) {
        app_pop(app);
        app_pop(app);
        BriefingPage *alone = push(journey, page->place);
        if (alone != NULL) {
            alone->fought = true;
        }
    }
}

// A page that is opened as fought goes straight into its battle.
static void enter(App *app, void *state) {
    if (((BriefingPage *)state)->fought) {
        fight(app, state);
    }
}

static void draw_foe(const BriefingPage *page, const Tableau *tableau) {
    const App *app = page->journey->app;
    const TeamColours team = theme_team(false, tableau->country.options.colour_blind);
    if (page->kind == STOP_PUZZLE) {
        tableau_add(tableau, "puzzle", 19, 4, true);
        return;
    }
    if (page->kind == STOP_BOSS) {
        const Note note = emblem_note(page->words.emblem, true);
        tableau_add(tableau, "boss", 22, 6, true);
        note_draw_badge(tableau->canvas, tableau_place(tableau, 17, 3), &note);
        return;
    }
    const Box plate = tableau_place(tableau, 21, 5);
    canvas_fill(tableau->canvas, plate, team.body);
    canvas_fill(tableau->canvas, box_inset(plate, DOTS / 4), colour_scale(team.dark, 60));
    draw_large_picture(app, tableau->canvas, box_centre(plate), page->journey->book->rules,
                       page->words.deck.cards[0]);
    country_draw_landmark(&tableau->country, tableau->canvas,
                          box_moved(tableau_place(tableau, 14, 4), 0, -DOTS / 2),
                          stop_kind_id(page->kind), (LandmarkLook){.hostile = true});
}

// The picture gives way to long terms, and then what is won and lost does.
static void draw(App *app, void *state, Canvas *canvas) {
    const BriefingPage *page = state;
    const Journey *journey = page->journey;
    const StopWords *words = &page->words;
    Note notes[MAX_TERMS + 2];
    FoeRelicWords relics;
    const int32_t terms = terms_list(journey->book, words, &relics, notes);
    int32_t count = terms;
    notes[count++] = (Note){COIN_GLYPH, THEME_GOOD, "If you win", words->prize.text, false};
    notes[count++] = (Note){GRAVE, THEME_WARNING, "At stake", words->stake.text, false};
    const int32_t width = UI_WIDTH * TEXT_DOTS;
    const int32_t about_height =
        min_i32(paragraph_height(words->about.text, width, DOTS), 3 * DOTS);
    const int32_t lead = HEADLINE_ROWS * DOTS + about_height + DOTS / 2;
    const int32_t spare = DECK_ROW * DOTS - lead - notes_height(notes, count, width, SMALL_TEXT);
    const int32_t row = clamp_i32(spare / DOTS, SHORTEST_VISTA_END_ROW, VISTA_END_ROW);

    const Tableau tableau =
        tableau_paint(journey_country(journey), canvas, row, page->kind == STOP_BOSS ? 55 : 15);
    tableau_add(&tableau, "traveller", 7, 4, false);
    draw_foe(page, &tableau);
    draw_headline(canvas, box_inset(box_cells(1, row, CANVAS_COLUMNS - 2, HEADLINE_ROWS), DOTS / 3),
                  stop_colour(app, page->kind), words->name.text);
    paragraph_draw(canvas, box_text(UI_MARGIN, row + HEADLINE_ROWS, UI_WIDTH, 3), ALIGN_CENTRE,
                   THEME_MUTED, words->about.text);
    const Box room = {UI_MARGIN * TEXT_DOTS, row * DOTS + lead, width,
                      (DECK_ROW - row) * DOTS - lead};
    while (count > terms && notes_height(notes, count, width, SMALL_TEXT) > room.height) {
        count--;
    }
    notes_draw(canvas, room, notes, count);
    kit_draw_wings(journey, canvas, row);
}

static const char *button_label(const BriefingPage *page) {
    const Run *run = page->journey->run;
    if (page->over_map && !chart_is_next(run, page->place)) {
        return NULL;
    }
    if (run->replay[0] != '\0') {
        return page->kind == STOP_PUZZLE ? "Back to the puzzle" : "Back into the battle";
    }
    return page->kind == STOP_PUZZLE ? "Try it" : "Fight";
}

// Only what differs from the player's own.
static Message word_might(const BriefingPage *page) {
    const Might *might = &page->words.might;
    const Percent shares[] = {might->tower_health, might->elixir_rate, might->strength};
    static const char *const names[] = {"towers", "elixir", "strength"};
    Message words = {{0}};
    for (int32_t i = 0; i < COUNT_OF(shares) && page->kind != STOP_PUZZLE; i++) {
        if (shares[i] != WHOLE) {
            words = message_of("%s%s %s %d%%", words.text, words.text[0] != '\0' ? "," : "",
                               names[i], (int)shares[i]);
        }
    }
    return words;
}

// What the foe's card under the pointer does.
static void explain_card(const BriefingPage *page, Ui *ui, Box row) {
    const Deck *deck = &page->words.deck;
    for (int32_t i = 0; i < deck->count; i++) {
        const Box box = card_row_box(row, i, deck->count);
        const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
        const Card *card = &page->journey->book->rules->cards[deck->cards[i]];
        if (spot.lit) {
            canvas_frame(ui_canvas(ui), box, 2 * LINE_DOTS, THEME_GOLD);
        }
        if (spot.lit && (spot.hovered || ui_device(ui) != DEVICE_POINTER)) {
            draw_popup(ui_canvas(ui), (Point){box_centre(box).x, box.y}, THEME_GOLD, card->name,
                       card->about);
        }
    }
}

static void ask_about_log(BriefingPage *page, Ui *ui) {
    Journey *journey = page->journey;
    const bool is_puzzle = run_stop(journey->run)->kind == STOP_PUZZLE;
    const Message text = message_of("%s To concede %s.", page->loss.message,
                                    is_puzzle ? "fails the puzzle" : "ends the run");
    const Answer answer = ui_warn(ui, "It cannot go on", text.text, "Concede", "Not now");
    page->log_is_lost = answer == ANSWER_NONE;
    if (answer == ANSWER_YES && logbook_concede(journey->logbook, journey->slot)) {
        journey_move_on(journey);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    BriefingPage *page = state;
    Journey *journey = page->journey;
    const Box heading = box_text(UI_MARGIN, DECK_ROW, UI_WIDTH, 1);
    const Box button = foot_button();
    const char *label = button_label(page);
    journey_list_title(journey, ui, stop_kind_name(page->kind));
    const int32_t used = canvas_label_sized(ui_canvas(ui), heading, ALIGN_RIGHT, SMALL_TEXT,
                                            THEME_MUTED, word_might(page).text);
    ui_heading(ui, (Box){heading.x, heading.y, heading.width - used, DOTS},
               page->kind == STOP_PUZZLE ? "You are lent" : "Their deck");
    const Box cards = box_text(UI_MARGIN, DECK_ROW + 1, UI_WIDTH, 3);
    draw_card_row(app, ui_canvas(ui), cards, journey->book->rules, &page->words.deck);
    explain_card(page, ui, cards);
    ui_focus_first(ui);
    if (label == NULL) {
        if (ui_button(ui, button, "Back to the map")) {
            app_pop(app);
        }
    } else if (ui_button_as(ui, button, label, BUTTON_PRIMARY)) {
        take_on(app, page);
    }
    strip_list(journey, ui);
    if (page->log_is_lost) {
        ask_about_log(page, ui);
    }
}

static BriefingPage *push(Journey *journey, MapPlace place) {
    static const Screen screen = {.name = "briefing",
                                  .state_size = sizeof(BriefingPage),
                                  .enter = enter,
                                  .resume = resume,
                                  .draw = draw,
                                  .widgets = list_widgets};
    const Stop *stop = &journey->run->map.stops[place.row][place.lane];
    BriefingPage *page = app_push(journey->app, &screen);
    if (page != NULL) {
        *page = (BriefingPage){.journey = journey,
                               .place = place,
                               .kind = stop->kind,
                               .words = stop_words(journey->book, journey->run, stop),
                               .over_map = journey->run->phase == RUN_AT_MAP};
    }
    return page;
}

void briefing_push(Journey *journey, int32_t row, int32_t lane) {
    push(journey, (MapPlace){row, lane});
}
