import { useQuery } from "urql";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { useApi } from "../api/client";
import { PuzzleByIdDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { TablePage } from "../table/TablePage";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { PuzzleChips } from "./Chips";
import { PuzzleOffer } from "./PuzzleOffer";
import { puzzlePath, usePuzzleActions } from "./start";

/** The viewer's try at this puzzle, or else its cover. Opening it starts nothing, so it can cost no seat. */
export function PuzzlePage({ puzzleId }: { puzzleId: string }) {
  const text = useText();
  const viewer = useViewer();
  const hasToken = useApi((state) => state.token !== null);
  const table = viewer?.table;
  if (table?.practice?.puzzle?.id === puzzleId)
    return <TablePage key={table.id} tableId={table.id} inPuzzle />;
  return (
    <Page title={text.puzzles.title} narrow>
      {hasToken && !viewer ? <Loading /> : <Cover puzzleId={puzzleId} />}
    </Page>
  );
}

function Cover({ puzzleId }: { puzzleId: string }) {
  const text = useText().puzzles;
  const [{ data, error }] = useQuery({ query: PuzzleByIdDocument, variables: { id: puzzleId } });
  const { isBusy, start } = usePuzzleActions();
  const table = useViewer()?.table;
  const other = table?.status === "PLAYING" && table.practice?.puzzle;
  if (error) return <Failure error={error} />;
  if (!data) return <Loading />;
  if (!data.puzzle) {
    return (
      <>
        <Notice title={text.notFound} />
        <PuzzleOffer />
      </>
    );
  }
  const { id } = data.puzzle;
  return (
    <section className="panel form puzzle-cover">
      <h2>{text.goal}</h2>
      <p>{text.about}</p>
      <PuzzleChips puzzle={data.puzzle} />
      <div className="actions">
        <button type="button" className="button primary" disabled={isBusy} onClick={() => start(id)}>
          {text.start}
        </button>
        <ShareLink route={puzzlePath(id)} label={text.share} />
      </div>
      {other && (
        <p className="hint">
          {text.anotherIsOpen} <Link href={puzzlePath(other.id)}>{text.toTheOther}</Link>
        </p>
      )}
    </section>
  );
}
