// The menu over a battle. An offline match waits for it; a network match goes on.
#include "app/route.h"
#include "screen.h"

typedef enum {
    ITEM_RESUME,
    ITEM_EMOTES,
    ITEM_SETTINGS,
    ITEM_HELP,
    ITEM_RESTART,
    ITEM_SURRENDER,
    ITEM_LEAVE,
} Item;

void menu_open(Battle *battle) {
    battle->menu = MENU_OPEN;
    controls_let_go(&battle->controls);
    mixer_play_cue(battle->app->mixer, CUE_CONFIRM);
}

void menu_toggle_emotes(App *app) {
    Settings *settings = profile_settings(app->profile);
    settings->mute_emotes = !settings->mute_emotes;
    profile_save(app->profile);
    app_toast(app, TOAST_INFO, "Other players' emotes are %s.",
              settings->mute_emotes ? "muted" : "shown");
}

static bool is_player(const Battle *battle) {
    return battle->controls.people_count > 0;
}

static const char *leave_label(const Battle *battle) {
    if (battle->request.script.leave_label != NULL) {
        return battle->request.script.leave_label;
    }
    if (match_kind_is_taught(match_header(battle->match)->kind)) {
        return "Leave";
    }
    if (battle->networked) {
        return is_player(battle) ? "Leave the match" : "Stop watching";
    }
    return "Save and leave";
}

// NULL for an item that this battle does not have. Other screens would hide a network match that
// does not wait for them.
static const char *item_label(const Battle *battle, Item item) {
    const bool taught = match_kind_is_taught(match_header(battle->match)->kind);
    const bool muted = profile_settings(battle->app->profile)->mute_emotes;
    switch (item) {
    case ITEM_RESUME:
        return "Resume";
    case ITEM_EMOTES:
        if (taught || battle->controls.people_count == battle->controls.layout.seat_count) {
            return NULL;
        }
        return muted ? "Show emotes" : "Mute emotes";
    case ITEM_SETTINGS:
        return battle->networked ? NULL : "Settings";
    case ITEM_HELP:
        return battle->networked ? NULL : "Help";
    case ITEM_RESTART:
        return battle->networked ? NULL : "Restart";
    case ITEM_SURRENDER:
        return taught ? NULL : surrender_label(battle);
    default:
        return leave_label(battle);
    }
}

static void choose(Battle *battle, Item item) {
    switch (item) {
    case ITEM_RESUME:
        battle->menu = MENU_CLOSED;
        break;
    case ITEM_EMOTES:
        menu_toggle_emotes(battle->app);
        break;
    case ITEM_SETTINGS:
        app_open(battle->app, (Route){.to = ROUTE_SETTINGS});
        break;
    case ITEM_HELP:
        app_open(battle->app, (Route){.to = ROUTE_HELP});
        break;
    case ITEM_RESTART:
        battle->menu = MENU_RESTART;
        break;
    case ITEM_SURRENDER:
        battle->menu = MENU_SURRENDER;
        break;
    default:
        if (battle->networked && is_player(battle)) {
            battle->menu = MENU_LEAVE;
        } else {
            battle_leave(battle);
        }
        break;
    }
}

static void list_items(Battle *battle, Ui *ui) {
    int32_t count = 0;
    for (Item item = ITEM_RESUME; item <= ITEM_LEAVE; item++) {
        count += item_label(battle, item) != NULL;
    }
    Box row =
        ui_dialog(ui, battle->networked ? "The match goes on" : "Paused", MENU_COLUMNS, 2 * count);
    row.height = 2 * DOTS;
    for (Item item = ITEM_RESUME; item <= ITEM_LEAVE; item++) {
        const char *label = item_label(battle, item);
        if (label == NULL) {
            continue;
        }
        if (ui_button_as(ui, row, label, item == ITEM_RESUME ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
            choose(battle, item);
            return;
        }
        row.y += row.height;
    }
    if (ui_back(ui)) {
        battle->menu = MENU_CLOSED;
    }
}

// A surrender is a command, which runs only while the opponent's arrive too.
static bool opponent_is_missing(const Battle *battle) {
    const NetStatus *network = battle_network(battle);
    return network->peer_away || network->waiting_ms >= NET_COUNTDOWN_MS;
}

static bool surrender_is_pending(const Battle *battle) {
    CommandList pending;
    match_pending(battle->match, controls_first_seat(&battle->controls), &pending);
    for (int32_t i = 0; i < pending.count; i++) {
        if (pending.items[i].kind == COMMAND_SURRENDER) {
            return true;
        }
    }
    return false;
}

void menu_concede(Battle *battle) {
    if (net_is_settled(online_session(battle->app->online)) || opponent_is_missing(battle)) {
        battle_leave(battle);
    } else if (!battle->ended && !surrender_is_pending(battle)) {
        // It is refused while the match catches up, and then the next frame tries again.
        match_submit(battle->match, &(Command){.kind = COMMAND_SURRENDER,
                                               .seat = controls_first_seat(&battle->controls)});
    }
}

static void confirm(Battle *battle, Ui *ui) {
    static const struct {
        const char *title, *text, *yes;
    } QUESTIONS[] = {

        [MENU_RESTART] = {"Restart?", "This match ends without a result.", "Restart"},
        [MENU_LEAVE] = {"Leave the match?", "You surrender, and your opponent wins.", "Leave"},
    };
    const MenuPage page = battle->menu;
    const char *text = page == MENU_LEAVE && opponent_is_missing(battle)
                           ? "Your opponent is away, so it ends without a result."
                           : QUESTIONS[page].text;
    const Answer answer = ui_ask(ui, QUESTIONS[page].title, text, QUESTIONS[page].yes, "Cancel");
    if (answer == ANSWER_NO) {
        battle->menu = MENU_OPEN;

    } else if (answer == ANSWER_YES && page == MENU_RESTART) {
        battle_play_again(battle);
    } else if (answer == ANSWER_YES) {
        battle->menu = MENU_CLOSED;
        battle->conceding = true;
        app_toast(battle->app, TOAST_INFO, "You left the match.");
    }
}

void menu_widgets(Battle *battle, Ui *ui) {
    if (battle->menu == MENU_OPEN) {
        list_items(battle, ui);
    } else if (battle->menu == MENU_SURRENDER) {
        surrender_widgets(battle, ui);
    } else {
        confirm(battle, ui);
    }
}
