#include <SDL_net.h>
#include <stdlib.h>
#include <string.h>

#include "platform/udp.h"

struct UdpSocket {
    UDPsocket handle;
    SDLNet_SocketSet set;
    uint8_t incoming[UDP_MAX_DATAGRAM];
    uint8_t outgoing[UDP_MAX_DATAGRAM];
};

UdpSocket *udp_open(uint16_t port, Error *error) {
    UdpSocket *socket = calloc(1, sizeof *socket);
    if (socket == NULL || SDLNet_Init() != 0) {
        error_set(error, "cannot start the network: %s",
                  socket == NULL ? "out of memory" : SDLNet_GetError());
        free(socket);
        return NULL;
    }
    socket->handle = SDLNet_UDP_Open(port);
    socket->set = SDLNet_AllocSocketSet(1);
    if (socket->handle != NULL && socket->set != NULL) {
        SDLNet_UDP_AddSocket(socket->set, socket->handle);
        return socket;
    }
    if (port == 0) {
        error_set(error, "cannot open a UDP socket: %s", SDLNet_GetError());
    } else {
        error_set(error, "UDP port %u is in use%s; is another game being hosted on this machine?",
                  port, port < 1024 ? " or reserved" : "");
    }
    udp_close(socket);
    return NULL;
}

void udp_close(UdpSocket *socket) {
    if (socket != NULL) {
        SDLNet_FreeSocketSet(socket->set);
        SDLNet_UDP_Close(socket->handle);
        SDLNet_Quit();
        free(socket);
    }
}

uint16_t udp_port(const UdpSocket *socket) {
    return SDL_SwapBE16(SDLNet_UDP_GetPeerAddress(socket->handle, -1)->port);
}

void udp_send(UdpSocket *socket, Address to, const uint8_t *bytes, size_t size) {
    if (size > sizeof socket->outgoing) {
        return;
    }
    memcpy(socket->outgoing, bytes, size);
    UDPpacket packet = {
        .data = socket->outgoing,
        .len = (int)size,
        .maxlen = (int)size,
        .address = {SDL_SwapBE32(to.ip), SDL_SwapBE16(to.port)},
    };
    SDLNet_UDP_Send(socket->handle, -1, &packet);
}

bool udp_receive(UdpSocket *socket, Datagram *datagram) {
    UDPpacket packet = {.data = socket->incoming, .maxlen = (int)sizeof socket->incoming};
    if (SDLNet_UDP_Recv(socket->handle, &packet) != 1) {
        return false;
    }
    *datagram = (Datagram){
        .from = {SDL_SwapBE32(packet.address.host), SDL_SwapBE16(packet.address.port)},
        .bytes = socket->incoming,
        .size = (size_t)packet.len,
    };
    return true;
}

void udp_wait(UdpSocket *socket, int32_t milliseconds) {
    SDLNet_CheckSockets(socket->set, milliseconds > 0 ? (Uint32)milliseconds : 0);
}
