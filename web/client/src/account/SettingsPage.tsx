import { BlockedSection } from "../blocks/BlockedSection";
import { HandOrderChoice } from "../cards/HandOrder";
import { useConfiguration, useIsHidden } from "../frame/configuration";
import { useLanguage, useText } from "../i18n";
import { ModerationLink } from "../moderation/ModerationLink";
import { StylePicker } from "../styles/StylePicker";
import { useHostTheme } from "../styles/theme";
import { Choice, optionsOf, Toggle } from "../ui/Choice";
import { Page } from "../ui/Page";
import { AccountSection } from "./AccountSection";
import { EarlierAccounts } from "./EarlierAccounts";
import { usePreferences } from "./preferences";
import { useViewer } from "./viewer";

export function SettingsPage() {
  const text = useText();
  const shownLanguage = useLanguage();
  const language = usePreferences((state) => state.language) ?? shownLanguage;
  const viewer = useViewer();
  const turnSound = usePreferences((state) => state.turnSound);
  const scheme = usePreferences((state) => state.scheme);
  // What the host page sets cannot be changed here.
  const hostLanguage = useConfiguration((host) => host.language);
  const isStyleHidden = useIsHidden("style");
  const hostScheme = useHostTheme((theme) => theme.scheme);
  return (
    <Page title={text.nav.settings} narrow>
      <ModerationLink />
      {viewer && <AccountSection key={viewer.user.id} viewer={viewer} />}
      <EarlierAccounts className="panel" />
      <section className="panel form">
        <h2>{text.settings.general}</h2>
        {!hostLanguage && (
          <Choice
            label={text.settings.language}
            value={language}
            options={[
              { value: "en", label: "English" },
              { value: "ru", label: "Русский" },
            ]}
            onChange={(chosen) => usePreferences.setState({ language: chosen })}
          />
        )}
        <HandOrderChoice />
        <Toggle
          label={text.settings.turnSound}
          checked={turnSound}
          onChange={(on) => usePreferences.setState({ turnSound: on })}
        />
      </section>
      {!isStyleHidden && (
        <section className="panel form">
          <h2>{text.settings.appearance}</h2>
          {!hostScheme && (
            <Choice
              label={text.settings.scheme}
              value={scheme}
              options={optionsOf(text.settings.schemes)}
              onChange={(chosen) => usePreferences.setState({ scheme: chosen })}
            />
          )}
          <h3>{text.settings.cardsInGames}</h3>
          <StylePicker />
        </section>
      )}
      {viewer && <BlockedSection />}
    </Page>
  );
}
