"""Accounts that a program plays."""

_SIGN_IN = "mutation ($name: String!) { botSignIn(name: $name) { token viewer { id } } }"


async def outside_bot(anyone, name="Hal"):
    payload = (await anyone.query(_SIGN_IN, name=name))["botSignIn"]
    bot = anyone.but(token=payload["token"])
    bot.id = payload["viewer"]["id"]
    return bot
