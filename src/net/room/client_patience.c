// How long a member waits for a room that has gone quiet, and what it then says.
#include "client.h"

enum {
    KNOCK_FOR_MS = 10000,
    LOBBY_WAIT_MS = 30000,
    LAST_TICKS_MS = 1500, // for a match to run out after the host has gone
};

static void give_up_match(RoomClient *client) {
    const int32_t wait_ms = client->view.state.settings.wait_ms;
    // It may be this machine that is cut off. Then the room has an ending for a rejoin to fetch.
    if (client->wait_is_over && !client->view.state.settings.party) {
        membership_journal_end(client);
    } else {
        membership_journal_note_timeout(client);
    }
    membership_close(
        client, NET_TIMED_OUT,
        message_of("%s did not come back within %s. The match has no result.",
                   client->view.state.settings.dedicated ? "The server" : client->view.host_name,
                   clock_text(wait_ms / 1000).text)
            .text);
}

// A party's host may be back later still, so the journal stays.
static void give_up_lobby(RoomClient *client, int32_t silence_ms) {
    const RoomSettings *settings = &client->view.state.settings;
    if (!settings->party) {
        membership_journal_end(client);
    }
    if (!settings->party || silence_ms > settings->wait_ms) {
        membership_close(client, NET_TIMED_OUT,
                         client->view.state.settings.dedicated ? "The server no longer answers."
                                                               : "The host no longer answers.");
    }
}

static Message explain_silence(const RoomClient *client) {
    const Transport *transport = client->services.transport;
    return transport->explain_silence != NULL
               ? transport->explain_silence(connector_pass(client->connector)->address)
               : message_of("No answer from the host.");
}

// A rejoin may come before the party's host is back.
static void give_up_knocking(RoomClient *client) {
    if (!client->view.state.settings.party) {
        membership_journal_end(client);
    }
    membership_close(client, NET_NO_ANSWER, explain_silence(client).text);
}

void patience_update(RoomClient *client) {
    const bool in_match = membership_is_in_match(client);
    const int32_t silence_ms = ms_since(&client->time, client->heard_us);
    if (client->time.woke) {
        client->grace_until_us = client->time.now_us + ms_to_us(NET_GRACE_MS);
    }
    if (client->host_closed && (!in_match || silence_ms > LAST_TICKS_MS)) {
        membership_close_for_good(client, NET_HOST_LEFT,
                                  in_match ? "The host left, so the match has no result."
                                           : "The host closed the game.");
    } else if (!in_match && connector_found_another_room(client->connector)) {
        membership_close_for_good(client, NET_HOST_LEFT,
                                  client->view.state.settings.dedicated
                                      ? "That room has closed."
                                      : "The host has closed that game.");
    } else if (client->time.now_us < client->grace_until_us) {
        return;
    } else if (membership_may_be_in_match(client) &&
               silence_ms > client->view.state.settings.wait_ms) {
        give_up_match(client);
    } else if (!in_match && !client->admitted && silence_ms > KNOCK_FOR_MS) {
        give_up_knocking(client);
    } else if (!membership_may_be_in_match(client) && silence_ms > LOBBY_WAIT_MS) {
        give_up_lobby(client, silence_ms);
    }
}
