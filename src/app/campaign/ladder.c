// The ladder: its list of opponents, and the script of a match against one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/deck_choice.h"
#include "app/openers.h"
#include "script.h"
#include "view/arena_map.h"
#include "view/card_face.h"

enum {
    LIST_ROWS = 12,
    BRIEF_ROW = UI_PAGE_TOP + LIST_ROWS + 1,
    DECK_ROW = 26,
    START_ROW = 32,
};

typedef struct {
    Campaign *campaign;
    ListState list; // the top rung is listed first
    DeckChoice deck;
} Ladder;

static int32_t rung_of(const Ladder *ladder, int32_t item) {
    return ladder->campaign->opponent_count - 1 - item;
}

static int32_t selected_rung(const Ladder *ladder) {
    return rung_of(ladder, ladder->list.selected);
}

static const Opponent *selected_opponent(const Ladder *ladder) {
    return &ladder->campaign->opponents[selected_rung(ladder)];
}

static bool is_beaten(const App *app, const Opponent *opponent) {
    return profile_has_reached(app->profile, milestone_of("ladder", opponent->id).text);
}

static bool is_open(const App *app, const Ladder *ladder, int32_t rung) {
    const Opponent *opponents = ladder->campaign->opponents;
    return rung == 0 || is_beaten(app, &opponents[rung - 1]) || is_beaten(app, &opponents[rung]);
}

static void choose_deck(App *app, void *state) {
    Ladder *ladder = state;
    ladder->deck = deck_choice_current(app, selected_opponent(ladder)->venue.mode);
}

static void fill_overlay(App *app, void *context, const Match *match, ScriptOverlay *overlay) {
    (void)app;
    const Ladder *ladder = context;
    const Opponent *opponent = selected_opponent(ladder);
    if (match_state(match)->result == RESULT_BLUE) {
        const bool at_top = ladder->list.selected == 0;
        overlay->won = true;
        overlay->onward = at_top ? NULL : "Next opponent";
        (void)snprintf(overlay->title, sizeof overlay->title, "%s", at_top ? "CHAMPION" : "");
        (void)snprintf(overlay->detail, sizeof overlay->detail, "%s: \"%.200s\"", opponent->name,
                       opponent->beaten);
    }
}

// Back to the list, where the next opponent's deck can be studied and another chosen against it.
static void onward(App *app, void *context) {
    Ladder *ladder = context;
    ladder->list.selected = max_i32(ladder->list.selected - 1, 0);
    choose_deck(app, ladder);
}

static void challenge(App *app, void *context) {
    Ladder *ladder = context;
    const Opponent *opponent = selected_opponent(ladder);
    BattleRequest request = {
        .deal = {.mode = opponent->venue.mode,
                 .arena = app->rules->arenas[opponent->venue.arena].id,
                 .seed = app_next_seed(app),
                 .decks = {ladder->deck.deck, opponent->deck}},
        .players = {log_player(PLAYER_PERSON, app_player_name(app), NULL),
                    log_player(PLAYER_BOT, opponent->name, opponent->level)},
        .kind = MATCH_LADDER,
        .script = {.context = ladder,
                   .fill_overlay = fill_overlay,
                   .onward = onward,
                   .again = challenge},
    };
    memcpy(request.stage, opponent->id, sizeof request.stage);
    app_open(app, (Route){.to = ROUTE_NEW_BATTLE, .request = &request});
}

static void draw_rung(const App *app, Ui *ui, Box row, const Ladder *ladder, int32_t rung) {
    const Opponent *opponent = &ladder->campaign->opponents[rung];
    const bool open = is_open(app, ladder, rung);
    const bool beaten = is_beaten(app, opponent);
    const Box text = {row.x + TEXT_DOTS, row.y, row.width - 2 * TEXT_DOTS, row.height};
    ui_label(ui, text, ALIGN_LEFT, open ? THEME_TEXT : THEME_DISABLED, "%2d     %s", rung + 1,
             opponent->name);
    ui_label(ui, box_moved(text, 29 * TEXT_DOTS, 0), ALIGN_LEFT,
             open ? THEME_MUTED : THEME_DISABLED, "%s", opponent->level);
    card_draw_picture(ui_canvas(ui), (Box){text.x + 3 * TEXT_DOTS, text.y, 3 * TEXT_DOTS, DOTS},
                      app->rules, app->art, opponent->deck.cards[0], !open);
    if (beaten) {
        ui_label(ui, text, ALIGN_RIGHT, THEME_GOLD, "♦ Beaten");
    } else {
        ui_label(ui, text, ALIGN_RIGHT, open ? THEME_GOOD : THEME_DISABLED, "%s",
                 open ? "► Next" : "Locked");
    }
}

static void draw_brief(const App *app, Ui *ui, const Opponent *opponent) {
    Canvas *canvas = ui_canvas(ui);
    const Box portrait = box_text(UI_MARGIN, BRIEF_ROW, 10, 5);
    ui_panel(ui, portrait);
    card_draw_picture(canvas, box_inset(portrait, DOTS / 2), app->rules, app->art,
                      opponent->deck.cards[0], false);
    ui_label(ui, box_text(13, BRIEF_ROW, 31, 1), ALIGN_LEFT, THEME_GOLD, "%s", opponent->name);
    ui_paragraph(ui, box_text(13, BRIEF_ROW + 1, 31, 4), ALIGN_LEFT, THEME_TEXT, opponent->about);
    arena_draw_map(canvas, box_text(44, BRIEF_ROW, 10, 5), app->rules, app->art,
                   opponent->venue.arena, app_view_options(app).colour_blind);
    campaign_draw_cards(app, canvas,
                        box_moved(box_text(UI_MARGIN, BRIEF_ROW + 5, UI_WIDTH, 3), 0, DOTS / 4),
                        &opponent->deck);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Ladder *ladder = state;
    if (ui_page(ui, "Ladder")) {
        app_pop(app);
    }
    const ListResult list = ui_list(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, LIST_ROWS),
                                    &ladder->list, ladder->campaign->opponent_count, 1);
    for (int32_t item = list.first; item < list.end; item++) {
        draw_rung(app, ui, ui_list_row(&list, item), ladder, rung_of(ladder, item));
    }
    const Opponent *opponent = selected_opponent(ladder);
    if (ladder->deck.deck.count > 0 &&
        !deck_check(app->rules, opponent->venue.mode, &ladder->deck.deck, NULL)) {
        choose_deck(app, ladder);
    }
    draw_brief(app, ui, opponent);
    if (deck_choice_widget(app, ui, box_text(UI_MARGIN, DECK_ROW, UI_WIDTH, 5), "Your deck",
                           opponent->venue.mode, &ladder->deck)) {
        deck_choice_keep(app, &ladder->deck);
    }
    const bool open = is_open(app, ladder, selected_rung(ladder));
    const bool pressed = ui_button_as(ui, box_text(14, START_ROW, 28, 3), "Challenge",
                                      open ? BUTTON_PRIMARY : BUTTON_DISABLED);
    ui_tip(ui, open ? "Win to open the next rung." : "Beat the opponent below first.");
    if (open && (pressed || list.activated || ui_pad(ui, PAD_START))) {
        challenge(app, ladder);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    free(((Ladder *)state)->campaign);
}

void ladder_open(App *app) {
    static const Screen screen = {.name = "ladder",
                                  .state_size = sizeof(Ladder),
                                  .enter = choose_deck,
                                  .leave = leave,
                                  .widgets = list_widgets};
    Campaign *campaign = campaign_open(app);
    if (campaign != NULL && campaign->opponent_count == 0) {
        app_toast(app, TOAST_INFO, "This data has no ladder.");
    }
    Ladder *ladder =
        campaign != NULL && campaign->opponent_count > 0 ? app_push(app, &screen) : NULL;
    if (ladder == NULL) {
        free(campaign);
        return;
    }
    ladder->campaign = campaign;
    for (int32_t item = 0; item < campaign->opponent_count; item++) {
        if (!is_beaten(app, &campaign->opponents[rung_of(ladder, item)])) {
            ladder->list.selected = item;
        }
    }
}
