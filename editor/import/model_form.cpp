#include "editor/import/model_form.h"

#include "core/import/characters/make_character.h"
#include "core/io/files.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/model_baker.h"
#include "editor/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

#include <algorithm>
#include <set>

namespace waza::editor {
namespace {

/// Shows 100 rather than 100.0000.
class ScaleBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

/// A long name must not widen the dialog.
QComboBox* narrowCombo() {
    auto* combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(10);
    return combo;
}

} // namespace

ModelForm::ModelForm(const model::Project& project, const model::Model* earlier,
                     const imports::ModelOptions& options, const gltf::Asset& asset)
    : scale_(new ScaleBox), height_(plainLabel("modelHeight")), forward_(narrowCombo()),
      root_(narrowCombo()), meshes_(new QListWidget), givesCharacter_(new QCheckBox),
      character_(narrowCombo()), addsScenario_(new QCheckBox(tr("Add a scenario in a 3&D arena"))) {
    identify(*scale_, "modelScale", tr("Scale"));
    identify(*forward_, "modelForward", tr("Forward axis"));
    identify(*root_, "modelRoot", tr("Root bone"));
    identify(*meshes_, "modelMeshes", tr("Shown meshes"));
    identify(*character_, "modelCharacter", tr("Character"));
    givesCharacter_->setObjectName(QStringLiteral("modelGivesCharacter"));
    addsScenario_->setObjectName(QStringLiteral("modelAddsScenario"));

    scale_->setDecimals(4);
    scale_->setRange(0.0001, 1'000'000);
    scale_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    scale_->setValue(options.scale.toDouble());
    scale_->setToolTip(tr("How many pixels, which are centimetres, make one unit of the file."));
    forward_->addItems(
        {QStringLiteral("+Z"), QStringLiteral("-Z"), QStringLiteral("+X"), QStringLiteral("-X")});
    forward_->setCurrentIndex(static_cast<int>(options.forward));
    forward_->setToolTip(tr("Choose the one with which the model faces along the arrow."));
    root_->setToolTip(tr("The bone whose travel along the ground moves the unit."));
    listBonesAndMeshes(options, asset);
    offerCharacters(project, earlier, io::utf8Of(options.file.stem()));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Scale"), scale_);
    form->addRow(QString(), height_);
    form->addRow(tr("&Forward axis"), forward_);
    form->addRow(tr("&Root bone"), root_);
    auto* meshLabel = new QLabel(tr("Shown &meshes"));
    meshLabel->setBuddy(meshes_);
    form->addRow(meshLabel);
    meshes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    meshes_->setSpacing(2);
    form->addRow(meshes_);
    form->addRow(givesCharacter_);
    form->addRow(character_);
    form->addRow(addsScenario_);

    connect(scale_, &QDoubleSpinBox::valueChanged, this, &ModelForm::changed);
    connect(forward_, &QComboBox::currentIndexChanged, this, &ModelForm::changed);
    connect(root_, &QComboBox::currentIndexChanged, this, &ModelForm::changed);
    connect(meshes_, &QListWidget::itemChanged, this, &ModelForm::changed);
    connect(givesCharacter_, &QCheckBox::toggled, this, &ModelForm::changed);
    connect(character_, &QComboBox::currentTextChanged, this, &ModelForm::changed);
    connect(addsScenario_, &QCheckBox::toggled, this, &ModelForm::changed);
}

void ModelForm::listBonesAndMeshes(const imports::ModelOptions& options, const gltf::Asset& asset) {
    QStringList bones{tr("None: no root motion")};
    for (const gltf::Node& node : asset.nodes) {
        bones.append(fromUtf8(node.name));
    }
    root_->addItems(bones);
    root_->setCurrentIndex(asset.findNode(options.rootBone) + 1);
    const std::set hidden(options.hiddenMeshes.begin(), options.hiddenMeshes.end());
    for (const gltf::Mesh& mesh : asset.meshes) {
        auto* row = new QListWidgetItem(fromUtf8(asset.nameOf(mesh)), meshes_);
        row->setCheckState(hidden.contains(asset.nameOf(mesh)) ? Qt::Unchecked : Qt::Checked);
    }
}

void ModelForm::offerCharacters(const model::Project& project, const model::Model* earlier,
                                const std::string& name) {
    std::string proposed = imports::proposeCharacterName(project, name);
    bool isWorn = false;
    for (auto each = project.characters.rbegin(); each != project.characters.rend(); ++each) {
        character_->insertItem(0, fromUtf8((*each)->name));
        if (earlier != nullptr && modelOfCharacter(project, **each) == earlier) {
            proposed = (*each)->name;
            isWorn = true;
        }
    }
    character_->setEditable(true);
    character_->setInsertPolicy(QComboBox::NoInsert);
    character_->setCompleter(nullptr); // A new name may be the start of an old one.
    character_->setCurrentIndex(-1);
    character_->setCurrentText(fromUtf8(proposed));
    character_->setToolTip(tr("A new name makes a character that runs, jumps and attacks with "
                              "these clips. One that exists only gets the model and its skills."));
    const auto showWho = [this, known = model::namesOf(project.characters),
                          fresh = imports::proposeCharacterName(project, name)] {
        const std::string typed = character_->currentText().trimmed().toStdString();
        givesCharacter_->setText(typed != fresh && std::ranges::count(known, typed) > 0
                                     ? tr("&Give it to the character")
                                     : tr("Ma&ke a character"));
    };
    connect(character_, &QComboBox::currentTextChanged, this, showWho);
    showWho();
    for (QWidget* part : std::initializer_list<QWidget*>{character_, addsScenario_}) {
        part->setEnabled(false);
        connect(givesCharacter_, &QCheckBox::toggled, part, &QWidget::setEnabled);
    }
    givesCharacter_->setChecked(earlier == nullptr || isWorn);
    addsScenario_->setChecked(!isWorn);
}

void ModelForm::fill(imports::ModelOptions& options) const {
    options.scale = Fixed::fromDouble(scale_->value());
    options.forward = static_cast<model::ForwardAxis>(forward_->currentIndex());
    options.rootBone = root_->currentIndex() > 0 ? root_->currentText().toStdString() : "";
    std::set<std::string> hidden;
    for (int row = 0; row < meshes_->count(); ++row) {
        if (meshes_->item(row)->checkState() == Qt::Unchecked) {
            hidden.insert(meshes_->item(row)->text().toStdString());
        }
    }
    // The order stays, so that an import with the same choices changes nothing.
    std::erase_if(options.hiddenMeshes,
                  [&](const std::string& mesh) { return hidden.erase(mesh) == 0; });
    options.hiddenMeshes.insert(options.hiddenMeshes.end(), hidden.begin(), hidden.end());
    options.character =
        givesCharacter_->isChecked() ? character_->currentText().trimmed().toStdString() : "";
    options.addsScenario = addsScenario_->isChecked();
}

void ModelForm::showHeight(Fixed pixels) {
    height_->setText(tr("It is %1 cm tall.").arg(pixels.toInt()));
}

} // namespace waza::editor
