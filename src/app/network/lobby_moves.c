// Getting to a seat and away from one, and the questions before a move that cannot be taken back.
#include "app/route.h"
#include "base/text.h"
#include "lobby.h"
#include "room_words.h"

static void list_ready(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const char *ready = view->second != 0 ? "We are ready" : "I am ready";
    if (lobby->focus_ready) {
        lobby->focus_ready = false;
        ui_focus_next(ui);
    }
    if (ui_button_as(ui, box, view->ready ? "Wait, not yet" : ready,
                     view->ready ? BUTTON_PLAIN : BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START)) {
        room_client_set_ready(lobby->client, !view->ready);
    }
    ui_tip(ui, "Everyone is asked again if seats or mode change.");
}

void lobby_list_next_move(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const RoomMember *own = &view->members[view->member];
    const bool runs = view->tournament.stage == TOURNAMENT_RUNNING;
    if (view->seats != 0 ? lobby->automatic : !view->state.settings.party) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%s",
                 view->seats == 0 ? "" : "It starts by itself");
        return;
    }
    ui_focus_first(ui);
    if (view->seats != 0) {
        list_ready(lobby, ui, box);
    } else if (own->challenged != NONE || own->queue != NONE) {
        if (ui_button(ui, box,
                      own->challenged != NONE ? "Cancel the challenge" : "Leave the queue")) {
            lobby_request(lobby, (RoomRequest){.kind = REQUEST_STAND});
        }
    } else if (room_is_in_tournament(view) || (view->people == 0 && runs)) {
        if (ui_button_as(ui, box, "Watch a match",
                         room_matches_live(view) > 0 ? BUTTON_PRIMARY : BUTTON_DISABLED)) {
            lobby_watch(lobby, WATCH_ANY);
        }
        ui_tip(ui, view->people > 0 ? "You are brought to your table when it is your turn."
                                    : "Or pick a table in the hall.");
    } else {
        if (ui_button_as(ui, box, "Queue for a game", BUTTON_PRIMARY)) {
            lobby_request(lobby, (RoomRequest){.kind = REQUEST_QUEUE});
        }
        ui_tip(ui, "You get the next free seat, or the seat of whoever loses next.");
    }
}

void lobby_step_down(const Lobby *lobby) {
    // The first request only takes back a challenge.
    if (lobby->view->members[lobby->view->member].challenged != NONE) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_STAND});
    }
    lobby_request(lobby, (RoomRequest){.kind = REQUEST_STAND});
}

void lobby_watch(Lobby *lobby, int32_t table) {
    const RoomView *view = lobby->view;
    lobby->dialog = LOBBY_NO_DIALOG;
    if (!view->state.settings.spectators_allowed && !view->is_owner) {
        app_toast(lobby->app, TOAST_BAD, "The host has turned spectators off.");
    } else if (view->seats != 0 && view->state.pairing != NONE) {
        app_toast(lobby->app, TOAST_BAD, "Your own match is about to start.");
    } else {
        lobby->wanted_watch = table;
        lobby->dialog = view->seats != 0 ? LOBBY_STANDING_TO_WATCH : LOBBY_NO_DIALOG;
    }
}

// The room shows nothing to a member with a seat.
void lobby_watch_once_standing(Lobby *lobby) {
    const int32_t wanted = lobby->wanted_watch;
    if (wanted == NONE || lobby->view->seats != 0) {
        return;
    }
    lobby->wanted_watch = NONE;
    lobby->dialog = LOBBY_NO_DIALOG;
    if (wanted == WATCH_BIG_SCREEN) {
        app_open(lobby->app, (Route){.to = ROUTE_BIG_SCREEN});
    } else {
        room_client_watch(lobby->client, wanted);
    }
}

void lobby_list_big_screen(Lobby *lobby, Ui *ui, Box box) {
    if (ui_button(ui, box, "Big screen")) {
        lobby_watch(lobby, WATCH_BIG_SCREEN);
    }
    ui_tip(ui, "For a projector: follows the tables and the standings by itself.");
}

static Answer ask_host_to_close(const RoomView *view, Ui *ui) {
    const int32_t live = room_matches_live(view);
    const Message matches =
        live == 1
            ? message_of("A match is being played, and would have no result. ")
            : message_of("%d matches are being played, and would have no result. ", (int)live);
    const bool runs = view->tournament.stage == TOURNAMENT_RUNNING;
    const Message text =
        message_of("%s%sIt ends for everyone who is in it.", live > 0 ? matches.text : "",
                   runs ? "The tournament is not over. " : "");
    return ui_warn(ui, "Close the room?", text.text, "Close it", "Stay");
}

// The server knows who came first, and its members do not.
static Message word_heir(const RoomView *view, const Headcount *headcount) {
    for (int32_t i = 0; i < headcount->count && headcount->machines == 2; i++) {
        const RoomMember *member = &view->members[headcount->members[i]];
        if (headcount->members[i] != view->member && member->role != MEMBER_BOT) {
            return message_of("%s", member->names[0]);
        }
    }
    return message_of("whoever has been in it longest");
}

static Answer ask_owner_to_leave(const RoomView *view, const Headcount *headcount, Ui *ui) {
    const Message text =
        message_of("%sThe room passes to %s. Unless it is public, you need its code to come back.",
                   room_is_in_tournament(view) ? "You withdraw from the tournament. " : "",
                   word_heir(view, headcount).text);
    return ui_warn(ui, "Leave your room?", text.text, "Leave it", "Stay");
}

// Nothing is asked of a guest who leaves one table, or of a host who turns nobody out.
static Answer ask_to_leave(const RoomView *view, Ui *ui) {
    const Headcount headcount = room_headcount(view);
    if (view->is_host) {
        return headcount.machines > 1 || view->tournament.stage == TOURNAMENT_RUNNING
                   ? ask_host_to_close(view, ui)
                   : ANSWER_YES;
    }
    if (view->is_owner && headcount.machines > 1) {
        return ask_owner_to_leave(view, &headcount, ui);
    }
    if (room_is_in_tournament(view)) {
        return ui_warn(ui, "Leave the room?",
                       "You are still in the tournament. Your opponents win without playing.",
                       "Leave it", "Stay");
    }
    return headcount.players > view->state.settings.seat_count
               ? ui_warn(ui, "Leave the room?", "It stays open for the others.", "Leave it", "Stay")
               : ANSWER_YES;
}

static Answer ask_to_quit(const Lobby *lobby, Ui *ui) {
    const Message text = message_of(
        "Others are playing in your room. Everything stops, and goes on only if you start the game "
        "again and choose Rejoin within %s.",
        clock_text(lobby->view->state.settings.wait_ms / 1000).text);
    return ui_warn(ui, "Close the window?", text.text, "Close it", "Stay");
}

void lobby_list_question(Lobby *lobby, Ui *ui) {
    Answer answer = ANSWER_NO;
    if (lobby->dialog == LOBBY_LEAVING) {
        answer = ask_to_leave(lobby->view, ui);
        if (answer == ANSWER_YES) {
            app_leave_room(lobby->app);
            app_pop(lobby->app);
        }
    } else if (lobby->dialog == LOBBY_QUITTING) {
        answer = ask_to_quit(lobby, ui);
        if (answer == ANSWER_YES) {
            app_quit(lobby->app);
        }
    } else if (lobby->dialog == LOBBY_STANDING_TO_WATCH) {
        answer = ui_ask(ui, "Give up your seat?", "You cannot watch from a seat at a table.",
                        "Stand and watch", "Stay");
        if (answer == ANSWER_YES) {
            lobby_step_down(lobby);
        } else if (answer == ANSWER_NO) {
            lobby->wanted_watch = NONE;
        }
    } else if (lobby->dialog == LOBBY_WITHDRAWING) {
        answer = ui_warn(ui, "Leave the tournament?", "Your opponents win without playing.",
                         "Withdraw", "Stay");
        if (answer == ANSWER_YES) {
            room_client_set_people(lobby->client, 0);
        }
    } else if (lobby->view->tournament.stage == TOURNAMENT_RUNNING) {
        answer = ui_warn(ui, "Stop the tournament?",
                         "It ends with the standings as they are. Matches that are being played go "
                         "on as friendly ones.",
                         "Stop it now", "Go on");
        if (answer == ANSWER_YES) {
            lobby_request(lobby, (RoomRequest){.kind = REQUEST_STOP});
        }
    }
    if (answer != ANSWER_NONE) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}
