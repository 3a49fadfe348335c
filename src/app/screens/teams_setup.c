#include "teams_setup.h"

#include "app/match_words.h"
#include "base/utf8.h"
#include "match/match.h"

enum {
    SEAT_DOTS = 7 * DOTS,
    GUTTER_DOTS = 2 * TEXT_DOTS,
};

TeamsSetup teams_setup_read(const App *app, int32_t mode, bool hotseat, BotLevel level) {
    const Settings *settings = profile_settings(app->profile);
    const Company pair = settings->teams_opposed ? COMPANY_OPPONENT : COMPANY_MATE;
    TeamsSetup setup = {
        .mode = mode,
        .seating = offline_seating(&app->rules->modes[mode], hotseat ? pair : COMPANY_NONE, level),
        .decks = {deck_choice_current(app, mode)}};
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        bot_level_parse(settings->teams[seat].level, &setup.seating.levels[seat]);
        setup.decks[seat] = deck_choice_named(app, mode, settings->teams[seat].deck);
    }
    return setup;
}

bool teams_setup_company_widget(App *app, Ui *ui, Box box) {
    Settings *settings = profile_settings(app->profile);
    const bool changed = ui_stepper(ui, box, "You two are",
                                    settings->teams_opposed ? "Opponents" : "Team-mates") != 0;
    if (changed) {
        settings->teams_opposed = !settings->teams_opposed;
        app_save_settings(app);
    }
    ui_tip(ui, settings->teams_opposed ? "One at each end, and each with a bot as partner."
                                       : "Side by side, against two bots.");
    return changed;
}

static void list_holder(App *app, Ui *ui, Box row, Seating *seating, int32_t seat) {
    const LogPlayer player = offline_player(app, seating, seat);
    if (player.kind == PLAYER_PERSON) {
        ui_label(ui, row, ALIGN_CENTRE, seat_colour(app, seat, SIDE_BLUE),
                 seat == SIDE_BLUE ? "%s (you)" : "%s", player.name);
        return;
    }
    const int32_t step = ui_stepper(ui, row, "", player.name);
    BotLevel *level = &seating->levels[seat];
    if (step != 0) {
        SeatChoice *kept = &profile_settings(app->profile)->teams[seat];
        *level = (BotLevel)(((int32_t)*level + BOT_LEVEL_COUNT + step) % BOT_LEVEL_COUNT);
        utf8_copy_clean(kept->level, sizeof kept->level, bot_level_name(*level));
        app_save_settings(app);
    }
    ui_tip(ui, bot_level_about(*level));
}

static void list_deck(App *app, Ui *ui, Box box, TeamsSetup *setup, int32_t seat) {
    DeckChoice *choice = &setup->decks[seat];
    if (!deck_choice_compact_widget(app, ui, box, setup->mode, choice)) {
        return;
    }
    if (seat == SIDE_BLUE) {
        deck_choice_keep(app, choice);
        return;
    }
    SeatChoice *kept = &profile_settings(app->profile)->teams[seat];
    utf8_copy_clean(kept->deck, sizeof kept->deck, choice->name);
    app_save_settings(app);
}

void teams_setup_seats_widget(App *app, Ui *ui, Box box, TeamsSetup *setup) {
    const bool opposed = setup->seating.holders[SIDE_RED] == HOLDER_PERSON;
    const char *const headings[] = {opposed ? "Bottom team" : "Your team",
                                    opposed ? "Top team" : "Opponents"};
    const int32_t width = (box.width - GUTTER_DOTS) / 2;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Box heading = {box.x + side * (width + GUTTER_DOTS), box.y, width, DOTS};
        ui_heading(ui, heading, headings[side]);
        for (int32_t seat = side; seat < MAX_SEATS; seat += SIDE_COUNT) {
            const Box row = {heading.x, box.y + DOTS + seat / SIDE_COUNT * SEAT_DOTS, width,
                             2 * DOTS};
            list_holder(app, ui, row, &setup->seating, seat);
            if (app->rules->modes[setup->mode].deal == DEAL_OWN) {
                list_deck(app, ui, (Box){row.x, row.y + row.height, width, 4 * DOTS}, setup, seat);
            }
        }
    }
}
