//! What the referee and the launcher tell each other.
//!
//! The launcher's stdin is a socket. Over it, the referee sends the bot's real stdin and a [`LaunchRequest`],
//! and the launcher answers with [`Report`]s. The socket closes as the launcher becomes the bot, so
//! no bot can forge a report.

use anyhow::Context;
use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use serde::{Deserialize, Serialize};
use std::{
    ffi::OsString,
    io::{self, IoSlice, IoSliceMut},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, OwnedFd},
        unix::net::UnixStream,
    },
};

/// What the launcher is to start. Paths need not be UTF-8, and so travel as `OsString`s.
#[derive(Serialize, Deserialize)]
pub struct LaunchRequest {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub readable: Vec<OsString>,
    pub listable: Vec<OsString>,
    pub scratch: OsString,
    pub python: OsString,
    pub memory_mib: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    /// If nothing follows, the bot is running.
    Confined,
    CannotConfine(String),
    /// With the number of the system's error.
    CannotStart(i32),
}

/// An open file travels beside one byte of data.
pub fn send_file(socket: &UnixStream, file: OwnedFd) -> io::Result<()> {
    let files = [file.as_fd()];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut message = SendAncillaryBuffer::new(&mut space);
    message.push(SendAncillaryMessage::ScmRights(&files));
    net::sendmsg(
        socket,
        &[IoSlice::new(&[0])],
        &mut message,
        SendFlags::NOSIGNAL,
    )?;
    Ok(())
}

pub fn receive_file(socket: &UnixStream) -> anyhow::Result<OwnedFd> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut message = RecvAncillaryBuffer::new(&mut space);
    net::recvmsg(
        socket,
        &mut [IoSliceMut::new(&mut [0])],
        &mut message,
        RecvFlags::CMSG_CLOEXEC,
    )?;
    let file = match message.drain().next() {
        Some(RecvAncillaryMessage::ScmRights(mut files)) => files.next(),
        _ => None,
    };
    file.context("the bot's stdin has not arrived")
}
