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
    ITEM_LOBBY,
    ITEM_LEAVE,
} Item;

enum {
    NOTES_COLUMNS = 50,
    MOST_NOTE_ROWS = 24,
};

void menu_open(Battle *battle) {
    battle->menu = MENU_OPEN;
    battle->first_note = 0;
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

// The way out that keeps the room open, and this machine in it.
static const char *lobby_label(const Battle *battle) {
    const RoomReport *room = battle_room_report(battle);
    if (battle_is_watched(battle)) {
        return room->is_party || room->is_here ? "Back to the lobby" : NULL;
    }
    return room->is_party && !battle->resigning && battle->status->leaving != LEAVING_IS_UNHEARD
               ? "Leave the match"
               : NULL;
}

static const char *leave_label(const Battle *battle) {
    const RoomReport *room = battle_room_report(battle);
    if (battle_is_watched(battle)) {
        return lobby_label(battle) == NULL ? "Stop watching" : NULL;
    }
    if (room->is_party) {
        return room->is_here ? "Close the room" : "Leave the room";
    }
    if (battle->status->leaving == LEAVING_SAVES && !profile_is_saved(battle->app->profile, NULL)) {
        return "Leave (cannot save)";
    }
    if (battle->request.script.leave_label != NULL) {
        return battle->request.script.leave_label;
    }
    if (match_kind_is_taught(match_header(battle->match)->kind)) {
        return "Leave";
    }
    return battle->status->leaving == LEAVING_SAVES ? "Save and leave" : "Leave the match";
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
        return battle->status->can_pause ? "Settings" : NULL;
    case ITEM_HELP:
        return battle->status->can_pause ? "Help" : NULL;
    case ITEM_RESTART:
        return battle->status->can_pause &&
                       !match_kind_has_one_try(match_header(battle->match)->kind)
                   ? "Restart"
                   : NULL;
    case ITEM_SURRENDER:
        return taught ? NULL : surrender_label(battle);
    case ITEM_LOBBY:
        return lobby_label(battle);
    case ITEM_LEAVE:
        break;
    }
    return leave_label(battle);
}

// Empty if it costs nothing.
static Message cost_of(const Battle *battle, Leaving leaving) {
    const int32_t mate = seat_mate(controls_first_seat(&battle->controls));
    switch (leaving) {
    case LEAVING_LOSES:
        return message_of(layout_has_teams(&battle->controls.layout)
                              ? "Your side surrenders, and your opponents win."
                              : "You surrender, and your opponent wins.");
    case LEAVING_SEATS_A_BOT:
        return message_of("A bot takes your seat, and plays on with %s. You cannot come back.",
                          battle_seat_name(battle, mate).text);
    case LEAVING_FORFEITS:
        return message_of("The match cannot go on without its host, so you and %s forfeit.",
                          battle_seat_name(battle, mate).text);
    case LEAVING_IS_UNHEARD:
        return message_of("The host is away, so you get no result. If the host comes back, it "
                          "finds you gone and may claim the win.");
    case LEAVING_SAVES:
    case LEAVING_IS_FREE:
        break;
    }
    return (Message){{0}};
}

static ButtonStyle item_style(const Battle *battle, Item item) {
    const bool gives_up =
        item == ITEM_SURRENDER || (item == ITEM_LOBBY && !battle_is_watched(battle)) ||
        (item == ITEM_LEAVE && cost_of(battle, battle->status->leaving).text[0] != '\0');
    return gives_up ? BUTTON_DANGER : item == ITEM_RESUME ? BUTTON_PRIMARY : BUTTON_PLAIN;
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
    case ITEM_LOBBY:
        if (battle_is_watched(battle)) {
            battle_go_to_lobby(battle);
        } else {
            battle->menu = MENU_RESIGN;
        }
        break;
    case ITEM_LEAVE:
        if (cost_of(battle, battle->status->leaving).text[0] != '\0') {
            battle->menu = MENU_LEAVE;
        } else {
            battle_leave(battle);
        }
        break;
    }
}

static int32_t note_rows(const BattleScript *script) {
    const int32_t height =
        notes_height(script->notes, script->note_count, NOTES_COLUMNS * TEXT_DOTS, DOTS);
    return min_i32((height + DOTS - 1) / DOTS, MOST_NOTE_ROWS);
}

// A list too long for its box has a button that turns its pages.
static void list_notes(Battle *battle, Ui *ui, Box box) {
    const BattleScript *script = &battle->request.script;
    const int32_t first = battle->first_note;
    const bool has_pages =
        notes_height(script->notes, script->note_count, box.width, SMALL_TEXT) > box.height;
    box.height -= has_pages ? 2 * DOTS : 0;
    const int32_t end =
        first + notes_draw(ui_canvas(ui), box, script->notes + first, script->note_count - first);
    if (has_pages && ui_button(ui, (Box){box.x, box.y + box.height, box.width, 2 * DOTS},
                               end < script->note_count ? "Read on" : "Back to the first")) {
        battle->first_note = end % script->note_count;
    }
}

// Under notes the items stand in two columns.
static void list_items(Battle *battle, Ui *ui) {
    const int32_t above = note_rows(&battle->request.script);
    const int32_t columns = above > 0 ? 2 : 1;
    int32_t count = 0;
    for (Item item = ITEM_RESUME; item <= ITEM_LEAVE; item++) {
        count += item_label(battle, item) != NULL;
    }
    const Box room = ui_dialog(ui, battle->status->can_pause ? "Paused" : "The match goes on",
                               above > 0 ? NOTES_COLUMNS : MENU_COLUMNS,
                               above + 2 * ((count + columns - 1) / columns));
    if (above > 0) {
        list_notes(battle, ui, (Box){room.x, room.y, room.width, above * DOTS});
    }
    ui_focus_first(ui);
    int32_t place = 0;
    for (Item item = ITEM_RESUME; item <= ITEM_LEAVE; item++) {
        const char *label = item_label(battle, item);
        if (label == NULL) {
            continue;
        }
        const Box row = {room.x + place % columns * room.width / columns,
                         room.y + (above + place / columns * 2) * DOTS, room.width / columns,
                         2 * DOTS};
        if (ui_button_as(ui, row, label, item_style(battle, item))) {
            choose(battle, item);
            return;
        }
        place++;
    }
    if (ui_back(ui)) {
        battle->menu = MENU_CLOSED;
    }
}

// True for yes.
static bool confirm(Battle *battle, Ui *ui, const char *title, Message text, const char *yes) {
    const Answer answer = ui_warn(ui, title, text.text, yes, "Cancel");
    if (answer != ANSWER_NONE) {
        battle->menu = answer == ANSWER_YES ? MENU_CLOSED : MENU_OPEN;
    }
    return answer == ANSWER_YES;
}

static void confirm_resigning(Battle *battle, Ui *ui) {
    const Leaving leaving = battle->status->leaving;
    const Message cost =
        cost_of(battle, leaving == LEAVING_FORFEITS ? LEAVING_SEATS_A_BOT : leaving);
    const char *rest =
        battle_room_report(battle)->is_here ? "The room stays open." : "You stay in the room.";
    battle->resigning =
        confirm(battle, ui, "Leave the match?", message_of("%s %s", cost.text, rest), "Leave");
}

static void confirm_leaving(Battle *battle, Ui *ui) {
    const RoomReport *room = battle_room_report(battle);
    const Message cost = message_of("%s%s%s", cost_of(battle, battle->status->leaving).text,
                                    room->leaving.text[0] != '\0' ? " " : "", room->leaving.text);
    if (confirm(battle, ui, message_of("%s?", leave_label(battle)).text, cost,
                room->is_here ? "Close it" : "Leave")) {
        battle->withdrawing = true;
        app_toast(battle->app, TOAST_INFO, "You left the match.");
    }
}

void menu_widgets(Battle *battle, Ui *ui) {
    switch (battle->menu) {
    case MENU_OPEN:
        list_items(battle, ui);
        break;
    case MENU_SURRENDER:
        surrender_widgets(battle, ui);
        break;
    case MENU_RESTART:
        if (confirm(battle, ui, "Restart?", message_of("This match ends without a result."),
                    "Restart")) {
            battle_play_again(battle);
        }
        break;
    case MENU_RESIGN:
        confirm_resigning(battle, ui);
        break;
    case MENU_LEAVE:
        confirm_leaving(battle, ui);
        break;
    case MENU_CLOSED:
        break;
    }
}
