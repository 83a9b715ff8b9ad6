//! The game port's socket as QUIC sees it, with the status requests answered and taken out.
//! The probes are told of what passes.

use std::{
    io::{self, IoSliceMut},
    net::SocketAddr,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
};

use quinn::{
    AsyncUdpSocket, UdpPoller,
    udp::{RecvMeta, Transmit},
};
use tokio::sync::watch;

use super::packet::{Request, Status};
use crate::probe::Probes;

/// Where an app puts what its port is to answer. With `None`, the port stays silent.
pub(crate) type Board = watch::Sender<Option<Status>>;

#[derive(Debug)]
pub(crate) struct SharedPort {
    socket: Arc<dyn AsyncUdpSocket>,
    board: Board,
    probes: Probes,
}

impl SharedPort {
    pub(crate) fn new(socket: Arc<dyn AsyncUdpSocket>, board: Board, probes: Probes) -> Self {
        Self { socket, board, probes }
    }

    fn answer(&self, request: &[u8], meta: &RecvMeta) {
        let Some(answer) = self.board.borrow().as_ref().and_then(|status| status.answer(request)) else {
            return;
        };
        // From the address that was asked, or the asker's firewall would take it for a stranger's.
        let transmit = Transmit {
            destination: meta.addr,
            ecn: None,
            contents: &answer,
            segment_size: None,
            src_ip: meta.dst_ip,
        };
        // An answer that finds the socket full is lost, and asked for again.
        let _ = self.socket.try_send(&transmit);
    }
}

impl AsyncUdpSocket for SharedPort {
    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(self.socket.poll_recv(context, buffers, metas))?;
        for (buffer, meta) in buffers.iter().zip(metas).take(count) {
            self.probes.note_received(meta.addr);
            // A buffer may hold several datagrams, but all from one port, and no link uses an asker's.
            let datagrams = &buffer[..meta.len];
            if Request::is_one(datagrams) {
                for request in datagrams.chunks(meta.stride.max(1)) {
                    self.answer(request, meta);
                }
                meta.len = 0;
            }
        }
        Poll::Ready(Ok(count))
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.socket.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        self.probes.note_sending(transmit.destination);
        self.socket.try_send(transmit)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.socket.max_transmit_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.socket.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.socket.may_fragment()
    }
}
