// Choosing an offline match: the players, the mode, the arena and the decks.
#include <string.h>

#include "app/deck_choice.h"
#include "app/offline.h"
#include "app/openers.h"
#include "base/utf8.h"
#include "teams_setup.h"
#include "view/arena_map.h"

#define HOTSEAT "hotseat" // in the settings, in place of a level

enum {
    HOTSEAT_OPPONENT = BOT_LEVEL_COUNT,
    CHOICE_COLUMNS = 36,
    DECKS_ROW = 15,
    DECK_ROWS = 7,
    START_ROW = 31,
};

typedef struct {
    int32_t opponent;    // a BotLevel, or HOTSEAT_OPPONENT
    BotLevel last_level; // to come back to from hotseat
    ModeChoice choice;
    DeckChoice decks[SIDE_COUNT];
    TeamsSetup teams; // in place of those, in a mode of four seats
} PlaySetup;

static bool has_teams(const App *app, const PlaySetup *setup) {
    return app->rules->modes[setup->choice.mode].seats == MAX_SEATS;
}

static void read_teams(const App *app, PlaySetup *setup) {
    setup->teams = teams_setup_read(app, setup->choice.mode, setup->opponent == HOTSEAT_OPPONENT,
                                    setup->last_level);
}

static void read_choices(App *app, void *state) {
    PlaySetup *setup = state;
    const Settings *settings = profile_settings(app->profile);
    BotLevel level = BOT_EASY;
    bot_level_parse(settings->bot_level, &level);
    setup->opponent = strcmp(settings->bot_level, HOTSEAT) == 0 ? HOTSEAT_OPPONENT : (int32_t)level;
    setup->last_level = level;
    setup->choice = mode_choice_current(app);
    setup->decks[SIDE_BLUE] = deck_choice_current(app, setup->choice.mode);
    setup->decks[SIDE_RED] = deck_choice_named(app, setup->choice.mode, settings->second_deck);
    read_teams(app, setup);
}

static void list_opponent(App *app, PlaySetup *setup, Ui *ui) {
    const bool teams = has_teams(app, setup);
    const char *const kinds[] = {teams ? "With a bot" : "Against a bot", "Two at this machine"};
    Settings *settings = profile_settings(app->profile);
    const int32_t before = setup->opponent;
    int32_t kind = setup->opponent == HOTSEAT_OPPONENT ? 1 : 0;
    if (ui_tabs(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 2), &kind, kinds, 2)) {
        setup->opponent = kind == 1 ? HOTSEAT_OPPONENT : (int32_t)setup->last_level;
    }
    ui_tip(ui, "In hotseat both hands are on screen, and both of you play at once.");
    const Box row = box_text(UI_MARGIN, 6, CHOICE_COLUMNS, 2);
    if (teams && setup->opponent == HOTSEAT_OPPONENT) {
        if (teams_setup_company_widget(app, ui, row)) {
            read_teams(app, setup);
        }
    } else if (teams || setup->opponent == HOTSEAT_OPPONENT) {
        ui_paragraph(ui, (Box){row.x + TEXT_DOTS, row.y - DOTS / 4, row.width - DOTS, row.height},
                     ALIGN_LEFT, THEME_MUTED,
                     teams ? "A bot is your partner, and two more are your opponents."
                           : "Share the mouse, the keys, a touch screen or two controllers.");
    } else {
        const int32_t step =
            ui_stepper(ui, row, "Opponent", match_bot_player((BotLevel)setup->opponent).name);
        setup->opponent = (setup->opponent + BOT_LEVEL_COUNT + step) % BOT_LEVEL_COUNT;
        setup->last_level = (BotLevel)setup->opponent;
        ui_tip(ui, bot_level_about((BotLevel)setup->opponent));
    }
    if (setup->opponent != before) {
        utf8_copy_clean(settings->bot_level, sizeof settings->bot_level,
                        setup->opponent == HOTSEAT_OPPONENT
                            ? HOTSEAT
                            : bot_level_name((BotLevel)setup->opponent));
        app_save_settings(app);
        read_teams(app, setup);
    }
}

static void list_own_decks(App *app, PlaySetup *setup, Ui *ui) {
    const bool hotseat = setup->opponent == HOTSEAT_OPPONENT;
    const Box first = box_text(UI_MARGIN, DECKS_ROW + 1, UI_WIDTH, DECK_ROWS - 2);
    if (deck_choice_widget(app, ui, first, hotseat ? "Bottom player" : "Your deck",
                           setup->choice.mode, &setup->decks[SIDE_BLUE])) {
        deck_choice_keep(app, &setup->decks[SIDE_BLUE]);
    }
    if (deck_choice_widget(app, ui, box_moved(first, 0, DECK_ROWS * DOTS),
                           hotseat ? "Top player" : "The bot's deck", setup->choice.mode,
                           &setup->decks[SIDE_RED])) {
        Settings *settings = profile_settings(app->profile);
        utf8_copy_clean(settings->second_deck, sizeof settings->second_deck,
                        setup->decks[SIDE_RED].name);
        app_save_settings(app);
    }
}

static void show_dealt_decks(const App *app, const PlaySetup *setup, Ui *ui) {
    const Mode *mode = &app->rules->modes[setup->choice.mode];
    Deck deck = {.count = mode->deal == DEAL_FIXED ? mode->deck_size : 0};
    memcpy(deck.cards, mode->deck, sizeof deck.cards);
    ui_label(ui, box_text(UI_MARGIN, DECKS_ROW + 1, UI_WIDTH, 2), ALIGN_CENTRE, THEME_MUTED, "%s",
             mode->deal == DEAL_FIXED    ? "Both players hold these cards."
             : mode->deal == DEAL_MIRROR ? "Both players are dealt the same random deck."
                                         : "You pick your cards when the match starts.");
    deck_draw_cards(app, ui_canvas(ui), box_text(UI_MARGIN, DECKS_ROW + 3, UI_WIDTH, 3),
                    setup->choice.mode, &deck);
}

static void start(App *app, const PlaySetup *setup) {
    const bool hotseat = setup->opponent == HOTSEAT_OPPONENT;
    const bool teams = has_teams(app, setup);
    OfflineRequest request = {.choice = setup->choice};
    request.seating =
        teams ? setup->teams.seating
              : offline_seating(&app->rules->modes[setup->choice.mode],
                                hotseat ? COMPANY_OPPONENT : COMPANY_NONE, setup->last_level);
    for (int32_t seat = 0; seat < request.seating.count; seat++) {
        request.decks[seat] = (teams ? setup->teams.decks : setup->decks)[seat].deck;
    }
    app_pop(app);
    offline_start(app, &request);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    PlaySetup *setup = state;
    if (ui_page(ui, "Play")) {
        app_pop(app);
    }
    list_opponent(app, setup, ui);
    if (mode_choice_widget(app, app->rules, ui, box_text(UI_MARGIN, 8, CHOICE_COLUMNS, 4),
                           MODE_TIP_LIST, &setup->choice)) {
        read_choices(app, setup);
    }
    const Mode *mode = &app->rules->modes[setup->choice.mode];
    ui_paragraph(ui, box_moved(box_text(UI_MARGIN + 1, 12, CHOICE_COLUMNS - 1, 3), 0, DOTS / 6),
                 ALIGN_LEFT, THEME_MUTED, mode->about);
    const Box map = box_text(UI_MARGIN + CHOICE_COLUMNS + 1, 6, UI_WIDTH - CHOICE_COLUMNS - 1, 8);
    arena_draw_map(ui_canvas(ui), map, app->rules, app->art, setup->choice.arena,
                   app_view_options(app).colour_blind);

    if (has_teams(app, setup)) {
        teams_setup_seats_widget(
            app, ui,
            box_moved(box_text(UI_MARGIN, DECKS_ROW, UI_WIDTH, TEAMS_SETUP_ROWS), 0, 2 * DOTS / 3),
            &setup->teams);
    } else if (mode->deal == DEAL_OWN) {
        list_own_decks(app, setup, ui);
    } else {
        show_dealt_decks(app, setup, ui);
    }
    if (ui_button(ui, box_text(UI_MARGIN, START_ROW, 17, 3), "Build a deck")) {
        app_open(app, (Route){.to = ROUTE_DECKS});
    }
    ui_focus_first(ui);
    if (ui_button_as(ui, box_text(19, START_ROW, 35, 3), "Start the battle", BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START)) {
        start(app, setup);
    }
}

void play_setup_open(App *app) {
    static const Screen screen = {.name = "play",
                                  .state_size = sizeof(PlaySetup),
                                  .enter = read_choices,
                                  .resume = read_choices,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
