"""Messages of a test's own making, sent from a page to its server."""

import json

import psutil

TALK = """([url, messages]) => new Promise((done) => {
    const socket = new WebSocket(url), answers = [];
    let opened = false;
    socket.onopen = () => { opened = true; messages.forEach((message) => socket.send(message)); };
    socket.onmessage = ({ data }) => {
        const answer = JSON.parse(data);
        if (answer.notice?.includes("goodbye")) socket.close(1000); else answers.push(answer);
    };
    socket.onclose = ({ code }) => done({ opened, code, answers });
})"""


def talk(visitor, url, *messages):
    """Send messages from a page. A last one of no known type is refused once all have been handled."""
    texts = [json.dumps(message) for message in (*messages, {"type": "goodbye"})]
    return visitor.page.evaluate(TALK, [f"ws{url[4:].rstrip('/')}/socket", texts])


def as_seat(phone, *messages):
    ticket = next(message["ticket"] for message in phone.received if "ticket" in message)
    return talk(phone, phone.page.url, {"type": "hello", "ticket": ticket}, *messages)


def notices(outcome):
    return [answer["notice"] for answer in outcome["answers"] if "notice" in answer]


def listening():
    return {each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN}
